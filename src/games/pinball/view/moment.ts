import type { Moment as AnyMoment } from '../../../stage/moment';
import type { EventType } from '../rules/events';
import type { PinballState } from '../rules/state';

export type Moment = AnyMoment<PinballState, EventType>;
