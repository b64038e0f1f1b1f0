// A clicker has only two keys, so they go through all that a slide has to show before they leave it.

import { labelGraph } from '../panels/graph.ts';
import { turnMexPage } from '../panels/mex.ts';
import { type Stage, STAGES } from '../state/disclosure.ts';
import { choice } from '../state/settings.ts';
import type { View } from '../state/view.ts';
import { stepFigure } from './figures/choice.ts';
import { homeworkGate } from './homework/hooks.ts';
import type { Page } from './state.ts';

const rank = (stage: Stage) => STAGES.indexOf(stage);

/** The stages that add to what is on screen. The reason would take the place of a panel of values. */
function stagesShown({ state }: View): Stage[] {
  const { figure, controls } = state.presentation;
  // A board that is there to be played has no verdict beside it.
  const isPlayed = figure === 'board' && (controls !== 'all' || state.settings.mode === 'play');
  if (figure === 'graph' || isPlayed) return [];
  if (figure === 'why' || figure === 'blocks') return ['reason', 'move'];
  if (figure && figure !== 'board') return ['values'];
  const isOnValues = !figure && ['mex', 'table', 'graph'].includes(state.attention.tab);
  return isOnValues ? ['winner', 'values'] : STAGES.slice(1);
}

/** Says whether there was a stage to go to. Going back ends at the slide's own. */
function stepReveal({ game, lessons }: Page, view: View, by: 1 | -1): boolean {
  const { state, facts, answer } = view;
  const slide = lessons.currentSlide?.board;
  if (!slide || facts.over || !facts.isSolved || game.controls === 'none') return false;
  const [own, now] = [choice('reveal', slide.reveal ?? null), state.reveal.stage];
  const isEmpty = (stage: Stage) =>
    stage === 'values' ? facts.ending === 'misere' : stage === 'move' && answer.winner === 'second';
  const stages = stagesShown(view).filter((stage) => !isEmpty(stage));
  const next =
    by > 0
      ? stages.find((stage) => rank(stage) > rank(now))
      : [own, ...stages].findLast((stage) => rank(stage) >= rank(own) && rank(stage) < rank(now));
  if (!next) return false;
  if (now === 'reason' && by < 0) game.panel = slide.panel ?? null;
  state.reveal.show(next);
  return true;
}

function stepPresented(page: Page, view: View, by: 1 | -1): boolean {
  const { game } = page;
  const reveal = () => stepReveal(page, view, by);
  if (game.figure === 'mex') return turnMexPage(view, by) || reveal();
  if (game.figure || game.panel !== 'graph') return reveal();
  return by > 0 ? labelGraph(view, by) || reveal() : reveal() || labelGraph(view, by);
}

/** Says whether the key was used. */
export function click(page: Page, by: 1 | -1): boolean {
  const { game, lessons } = page;
  if (lessons.coversBoard) {
    const hasStepped = page.presenting && (lessons.quiz.step(by) || lessons.table.turnPage(by));
    if (!hasStepped && !homeworkGate(page)) lessons.turning.turn(by);
    return true;
  }
  if (stepFigure(game, by)) return true;
  const view = page.presenting ? page.liveView : undefined;
  if (view && stepPresented(page, view, by)) return true;
  if (lessons.current) lessons.turning.turn(by);
  return !!lessons.current || game.steps > 0;
}
