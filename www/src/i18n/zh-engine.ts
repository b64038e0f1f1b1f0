// The engine's moves and errors in Simplified Chinese. The types come from Rust,
// so a message that is added there fails the type check until it is translated here.

import type { GrundyError, HostProblems } from '../engine/error.ts';
import type { Actions, Message, Problems } from '../engine/types.ts';

type Translations<Codes> = { [Code in keyof Codes]: (args: Codes[Code]) => string };

const actions: Translations<Actions> = {
  take: (a) => `从第 ${a.pile} 堆取走 ${a.taken} 颗，剩 ${a.left} 颗`,
  take_all: (a) => `取光第 ${a.pile} 堆`,
  split: (a) => `把第 ${a.pile} 堆分成 ${a.parts.replaceAll(', ', '、')} 和 ${a.last}`,
  discard_and_split: (a) => `拿走第 ${a.discarded} 堆，把第 ${a.pile} 堆分成 ${a.first} 和 ${a.second}`,
  flip_coin: (a) => `翻转第 ${a.row} 行第 ${a.column} 列的硬币`,
  flip_region: (a) => `以第 ${a.row} 行第 ${a.column} 列为基准，翻转 ${a.coins} 枚硬币`,
  spread_to_one: (a) => `从第 ${a.pile} 堆拿走 ${a.removed} 颗，再移 ${a.moved} 颗到第 ${a.to} 堆`,
  spread_to_two: (a) =>
    `从第 ${a.pile} 堆拿走 ${a.removed} 颗，再移 ${a.moved} 颗到第 ${a.to} 堆、${a.also} 颗到第 ${a.also_to} 堆`,
  spread_to_many: (a) => `从第 ${a.pile} 堆拿走 ${a.removed} 颗，再把 ${a.moved} 颗分给另外 ${a.piles} 堆`,
};

const problems: Translations<Problems & HostProblems> = {
  engine_blocked: () => "本页的安全策略不允许运行 WebAssembly，需要加上 'wasm-unsafe-eval'",
  engine_unavailable: (a) => `求解器无法在此浏览器中启动（${a.cause}）`,
  engine_crashed: (a) => `求解器意外停止，已重新启动（${a.cause}）`,
  file_too_large: (a) => `输入超过了网页的上限 ${a.cause} MB，命令行没有这个限制`,
  bad_argument: (a) => `参数有误：${a.cause}`,
  unknown_game: (a) => `没有名为“${a.name}”的游戏。可选的游戏有 ${a.games}`,
  misspelt_game: (a) => `没有名为“${a.name}”的游戏，也许是 ${a.suggestion}`,
  no_position: () => '还没有输入局面',
  bad_encoding: () => '这不是 UTF-8 或 UTF-16 文本，请另存为 UTF-8',
  unclosed_bracket: (a) => `“${a.bracket}”没有闭合，文本可能不完整`,
  unopened_bracket: (a) => `“${a.bracket}”没有对应的左括号`,
  not_a_number: (a) => `“${a.word}”不是数字`,
  not_whole: (a) => `${a.word} 不是整数`,
  negative_pile: (a) => `第 ${a.pile} 堆是负数`,
  too_many_stones: (a) => `${a.word} 超过了上限 10^18`,
  ambiguous_comma: (a) => `“${a.word}”可能是一个数，也可能是几个数：请写成 ${a.joined}，或用空格分隔各堆`,
  ambiguous_grouping: (a) => `“${a.word}”可能是三位一组的一个数：请写成 ${a.joined}，或去掉多余的 0`,
  rounded_number: (a) => `${a.word} 像是被电子表格舍入过，请写出全部数位`,
  missing_number: () => '两个分隔符之间缺少数字',
  no_size: (a) => `请输入第 ${a.pile} 堆的石子数`,
  too_many_piles: () => '堆数超过了上限 10,000,000',
  unpaired_pile: (a) => `石堆必须两两一组，但现在有 ${a.piles} 堆`,
  empty_pile: (a) => `第 ${a.pile} 堆是空的，但每堆至少要有一颗石子`,
  last_part: () => '不能删除最后一个',
  not_a_coin: (a) => `“${a.word}”不是硬币：请用 H 或“正”表示正面，T 或“反”表示反面`,
  digit_coins: () => '无法判断哪个数字代表反面：请用 H 和 T',
  ragged_row: (a) => `第 ${a.row} 行有 ${a.coins} 枚硬币，而第 1 行有 ${a.expected} 枚`,
  ambiguous_rows: () => '无法判断每行在哪里结束：请每行单独写一行，或用 / 分隔',
  wrong_grid_size: (a) =>
    `写明的大小是 ${a.rows} × ${a.columns}，但硬币是 ${a.found_rows} × ${a.found_columns}`,
  grid_limit: () => '行数和列数都必须在 1 到 1,000 之间',
  cannot_read: (a) => `无法读取输入：${a.cause}`,
  file_limit: (a) => `输入超过了上限 ${a.megabytes} MB`,
  unknown_format: (a) => `没有名为“${a.name}”的格式。可选的格式有 ${a.formats}`,
  expected_cases: (a) => `这里应该是数据组数，却是“${a.word}”`,
  expected_piles: (a) => `这里应该是堆数，却是“${a.word}”`,
  expected_rows: (a) => `这里应该是行数，却是“${a.word}”`,
  expected_columns: (a) => `这里应该是列数，却是“${a.word}”`,
  odd_count: (a) => `N 是奇数：石堆必须两两一组，但现在有 ${a.piles} 堆`,
  wrong_row: (a) => `第 ${a.row} 行有 ${a.coins} 枚硬币，但这组数据有 ${a.expected} 列`,
  ends_early: () => '这里应该有一个数量，但输入已经结束',
  missing_cases: (a) => `应有 ${a.expected} 组数据，读到 ${a.found} 组时输入就结束了`,
  missing_piles: (a) => `应有 ${a.expected} 堆，读到 ${a.found} 堆时输入就结束了`,
  missing_rows: (a) => `应有 ${a.expected} 行，读到 ${a.found} 行时输入就结束了`,
  extra_input: () => '最后一组数据之后还有多余的输入',
  cut_short: () => '有括号没有闭合，文本可能不完整',
  endless_word: () => '这里连续几万个字符都没有分隔，远远超过了上限',
  bad_move: (a) => `“${a.word}”不是一步操作，正确的写法如 ${a.example}`,
  no_such_pile: (a) => `没有第 ${a.pile} 堆，一共只有 ${a.piles} 堆`,
  no_such_coin: (a) => `这步操作超出了 ${a.rows} × ${a.columns} 的棋盘`,
  pile_named_twice: (a) => `第 ${a.pile} 堆出现了两次`,
  coin_named_twice: () => '同一枚硬币出现了两次',
  one_pile_only: () => '每次只能操作一堆',
  nothing_to_take: (a) => `第 ${a.pile} 堆是空的`,
  must_take: (a) => `每次至少取一颗，所以第 ${a.pile} 堆必须少于 ${a.size} 颗`,
  no_splitting: () => '这个游戏不能分堆',
  wrong_part_count: (a) => `必须恰好分成 ${a.parts} 堆`,
  empty_part: () => '分出的每一堆都至少要有一颗石子',
  wrong_total: (a) => `各堆之和必须等于第 ${a.pile} 堆的 ${a.size} 颗`,
  no_pivot: (a) => `不能有硬币在基准的下方或右方，所以连通块必须包含第 ${a.row} 行第 ${a.column} 列`,
  pivot_is_heads: (a) => `基准（第 ${a.row} 行第 ${a.column} 列）必须是反面`,
  disconnected: (a) => `硬币必须四连通，但第 ${a.row} 行第 ${a.column} 列没有连上`,
  must_remove: () => '至少要有一颗石子被拿走：请少移一些，或多拿起一些',
  onto_empty_pile: (a) => `第 ${a.pile} 堆是空的，石子只能移到非空的堆`,
  must_gain: (a) => `石子只能来自一堆，所以第 ${a.pile} 堆只能增加`,
};

function translated(table: object, { code, args, message }: Message): string {
  return (table as Record<string, ((args: object) => string) | undefined>)[code]?.(args) ?? message;
}

export const action = (message: Message): string => translated(actions, message);

export function error(problem: GrundyError): string {
  const places = [
    problem.args.case && `第 ${problem.args.case} 组数据`,
    problem.args.move && `第 ${problem.args.move} 步`,
    problem.line && `第 ${problem.line} 行第 ${problem.column} 列`,
  ].filter(Boolean);
  return `${places.length > 0 ? `${places.join('，')}：` : ''}${translated(problems, problem)}。`;
}
