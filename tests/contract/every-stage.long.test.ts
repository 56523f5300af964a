// The contract tests again. As long trials they are all run on every stage.
import './games.test';
import './lab.test';
import './placing.test';
import './recording.test';
import './stages.test';
import './stick.test';
