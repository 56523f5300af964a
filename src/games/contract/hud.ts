export interface Tally {
  label: string;
  left: number;
  total: number;
}

export interface Figure {
  label: string;
  value: string;
  isUrgent?: boolean;
}

/** A bar, filled to its `share`. */
export interface Gauge {
  label: string;
  share: number;
  colour: string;
}

/** What a game shows beside its score. */
export interface Hud {
  /** Heads the results, where a game can say more than won or lost. */
  verdict?: string;
  /** Whose score it is, where players take turns. */
  scorer?: string;
  /** Also shown with the results. */
  figures?: readonly Figure[];
  lives?: Tally;
  /** What is left before something bad happens. */
  countdown?: Tally;
  /** Whatever is running out, with the share of it that is left. */
  timers?: readonly Gauge[];
  /** What to go for now, in a game that changes its aim. `{tune}` in the text is the lab's key. */
  objective?: { title: string; text: string; steps?: Tally };
  /** The score that wins. */
  goal?: number;
  /** Big news, shown for as long as it is set, wherever it hides least. The last three are smaller. */
  banner?: { title: string; detail: string; place: 'top' | 'bottom' | 'call' | 'middle' | 'low' };
  /** What to do next, with the key of `action` in front. */
  prompt?: { action: string; text: string; byTouch: string };
}
