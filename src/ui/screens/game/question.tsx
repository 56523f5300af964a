import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import type { Commands } from '../../../input/commands';
import type { Screen } from '../../screen';
import { Menu } from '../../widgets/menu';
import type { GameContext } from './context';
import { gameScreen } from './game-screen';

export interface Question {
  title: string;
  text: string;
  /** On the button that changes nothing, which is the default. */
  refusal: string;
  /** On the button that calls `act`. */
  answer: string;
  act(): void;
  /** What refusing does, if it does more than bring the usual screen back. */
  refuse?(): void;
  /** Keys that answer, beside the menu's. */
  commands?: Commands;
}

/** Asks before something that cannot be undone. Refusing brings the usual screen back. */
export function questionScreen(context: GameContext, question: Question): Screen {
  const { navigator, speaker } = context.services;
  const back = (): void => {
    if (question.refuse) return question.refuse();
    chime(speaker);
    context.open(null);
  };
  return gameScreen(context, {
    isStill: context.session.phase === 'paused',
    commands: () => ({ ...navigator.menu, back, ...question.commands }),
    menu: () => <QuestionMenu question={question} back={back} />,
  });
}

function QuestionMenu({ question, back }: { question: Question; back: () => void }): VNode {
  return (
    <div class="veil">
      <section
        class="panel"
        role="alertdialog"
        aria-labelledby="question-heading"
        aria-describedby="question-text"
      >
        <h1 id="question-heading">{question.title}</h1>
        <p id="question-text">{question.text}</p>
        <Menu>
          <button onClick={back}>{question.refusal}</button>
          <button class="minor" onClick={question.act}>
            {question.answer}
          </button>
        </Menu>
      </section>
    </div>
  );
}
