// The wording of the frame around a figure, and of an author's mistakes. An error gets its full stop later.

const quoted = (name: string, value: string) => `${name}="${value}"`;

/** An error begins with a capital, which an attribute's name must not get. */
const named = (name: string, value: string) => `the attribute ${quoted(name, value)}`;

export const frameEn = {
  back: 'Back a step',
  next: 'Next step',
  stepOf: (step: number, last: number) => `Step ${step + 1} of ${last + 1}`,
  stepKeys: 'Figure. Use the left and right arrows to step through it',
  goOn: (click: string) => `${click} to go on`,
  again: (click: string) => `${click} to start again`,
  position: (title: string, position: string) => `${title}: ${position}.`,
  selected: (part: string) => `${part} is lit.`,

  unknown: (name: string, value: string, choices: readonly string[]) =>
    `${named(name, value)} is not known; the choices are ${choices.join(', ')}`,
  badStep: (value: string) => `${named('step', value)} must be a whole number from 0, or last`,
  badTo: (value: string) => `${named('to', value)} must be a whole number from 0`,
  badNumbers: (value: string, why: string) => `${named('numbers', value)} cannot be read. ${why}`,
  noSuchPart: (value: string, example?: string) =>
    `${named('selected', value)} names no part of this position${example ? `; one of them is "${example}"` : ''}`,
  noTable: (game: string) => `${named('figure', 'table')} does not suit ${game}, which has no table of sizes`,
  noParts: (game: string) =>
    `${named('figure', 'mex')} does not suit ${game}, whose positions are valued as a whole`,
  notInMisere: (figure: string) => `${named('figure', figure)} needs SG values, and misère play has none`,
};

export const frameZh: typeof frameEn = {
  back: '上一步',
  next: '下一步',
  stepOf: (step, last) => `第 ${step + 1} 步，共 ${last + 1} 步`,
  stepKeys: '图示。可用左右方向键逐步查看',
  goOn: (click) => `${click}继续`,
  again: (click) => `${click}重看`,
  position: (title, position) => `${title}：${position}。`,
  selected: (part) => `已标出${part}。`,

  unknown: (name, value, choices) => `无法识别 ${quoted(name, value)}，可选的值有 ${choices.join('、')}`,
  badStep: (value) => `${quoted('step', value)} 应为非负整数或 last`,
  badTo: (value) => `${quoted('to', value)} 应为非负整数`,
  badNumbers: (value, why) => `无法读取 ${quoted('numbers', value)}。${why}`,
  noSuchPart: (value, example) =>
    `${quoted('selected', value)} 不是这个局面的任何一部分${example ? `，可以写成 "${example}" 这样` : ''}`,
  noTable: (game) => `“${game}”没有按大小排列的 SG 表，不能使用 ${quoted('figure', 'table')}`,
  noParts: (game) => `“${game}”的局面是整体求值的，不能使用 ${quoted('figure', 'mex')}`,
  notInMisere: (figure) => `${quoted('figure', figure)} 需要 SG 值，而反常规则下没有 SG 值`,
};
