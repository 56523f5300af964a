import type { Moment } from '../../../../render/moment';
import type { EventType } from '../../rules/tournament/events';
import type { Knob } from '../../rules/tournament/knobs';
import type { MatchState } from '../../rules/tournament/state';
import type { VenueBuilder } from '../scene-builder';

export type MatchMoment = Moment<MatchState, EventType, Knob>;
export type MatchBuilder = VenueBuilder<MatchMoment>;
