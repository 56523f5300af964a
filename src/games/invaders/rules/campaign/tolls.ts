/** The people killed by each thing that reaches the city. A heavy wreck or alien kills several times as many. */
export const TOLLS = { bomb: 900, wreck: 150, mite: 1000, landing: 3000 };
