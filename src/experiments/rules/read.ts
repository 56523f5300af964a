// Checks that parsed JSON is an experiment. What depends on the game's rules is checked by `Experiment`.
import { readFields } from '../../sim/schema';
import { ExperimentSchema, type ExperimentFile } from './schema';

/** Throws an error that names the field. */
export function readExperiment(data: unknown): ExperimentFile {
  return readFields('An experiment', ExperimentSchema, data);
}
