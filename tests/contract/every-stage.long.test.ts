// The contract tests again. As long trials they take every stage of a game that has many.
import './games.test';
import './lab.test';
import './placing.test';
import './recording.test';
import './stages.test';
import './stick.test';
