// The engine's moves and errors in Simplified Chinese. The types come from Rust,
// so a message that is added there fails the type check until it is translated here.

import type { GrundyError, HostProblems } from '../engine/error.ts';
import type { Actions, Message, Names, Problems, Reasons } from '../engine/types.ts';
import { titleOf } from './games.ts';

type Translations<Codes> = { [Code in keyof Codes]: (args: Codes[Code]) => string };

const butFound = (found: string) => (found === '↵' ? '这一行却结束了' : `却是“${found}”`);

const actions: Translations<Actions & Reasons & Names> = {
  pile_at: (a) => `第 ${a.number} 堆`,
  pair_at: (a) => `第 ${a.number} 组`,
  part_at: (a) => `第 ${a.number} 部分`,
  coin_at: (a) => `第 ${a.place} 枚硬币`,
  coin_in_grid: (a) => `硬币 (${a.row}, ${a.column})`,
  pile_of: (a) => (a.size === '0' ? '空堆' : `一堆 ${a.size} 颗石子`),
  pair_of: (a) => `(${a.first}, ${a.second}) 这一组`,
  as_written: (a) => a.text,
  misere_values_as_nim: (a) =>
    `至少有两个部分的 SG 值大于 1，所以照常规玩法来走，只有异或和为 0 时必败：${a.sum}`,
  misere_one_large_value: () => '只有一个部分的 SG 值大于 1，轮到的一方可以留下奇数个 SG 值为 1 的部分',
  misere_small_values: (a) =>
    `没有 SG 值大于 1 的部分，SG 值为 1 的有 ${a.count} 个，当且仅当个数为偶数时先手必胜`,
  misere_pairs: () => '只要还有一堆多于 1 颗，必败局面就是各堆恰好两两相等；此后，剩奇数个单颗的堆时必败',
  misere_golden: () => '必败局面与常规玩法相同，只是 (0, 0) 和 (1, 2) 换成了 (0, 1) 和 (2, 2)',
  misere_searched: () => '走最后一步的人输时，SG 值不能异或相加。这个结果来自对整个游戏的搜索',
  misere_as_nim: (a) => `至少有两堆多于 1 颗，所以按普通 Nim 来走，只有异或和为 0 时必败：${a.sum}`,
  misere_one_large: () => '只有一堆多于 1 颗，轮到的一方可以留下奇数个单颗的堆',
  misere_singles: (a) => `只剩下 ${a.count} 个单颗的堆，当且仅当堆数为偶数时先手必胜`,
  odd_stairs: (a) =>
    `只有奇数编号的堆起作用，因为移到这些堆的石子可以立刻再被移走。它们就是一局 Nim，只有异或和为 0 时必败：${a.sum}`,
  golden_pair: (a) => `必败局面是 (⌊kφ⌋, ⌊kφ⌋ + k)，其中 φ 是黄金比例，当前局面正是 k = ${a.k} 的那一个`,
  golden_ratio: (a) =>
    `必败局面是 (⌊kφ⌋, ⌊kφ⌋ + k)，其中 φ 是黄金比例。一步操作总会保留两堆之差或其中一堆，所以能到达的必败局面只可能是这几个中更小的：(${a.by_difference})、(${a.by_first}) 和 (${a.by_second})`,
  take_from_both: (a) => `从两堆各取走 ${a.taken} 颗`,
  move_down: (a) => `把 ${a.moved} 颗从第 ${a.pile} 堆移到第 ${a.to} 堆`,
  turn_coin: (a) => `翻转位置 ${a.place} 的硬币`,
  turn_coins: (a) => `翻转位置 ${a.places.replaceAll(', ', '、')} 和 ${a.last} 的硬币`,
  rewrite: (a) => `把第 ${a.part} 部分从 ${a.before} 变成 ${a.after}`,
  remove_component: (a) => `拿走第 ${a.part} 部分 ${a.before}`,
  take: (a) => `从第 ${a.pile} 堆取走 ${a.taken} 颗，剩 ${a.left} 颗`,
  take_all: (a) => `取光第 ${a.pile} 堆`,
  split: (a) => `把第 ${a.pile} 堆分成 ${a.parts.replaceAll(', ', '、')} 和 ${a.last}`,
  take_and_split: (a) =>
    `从第 ${a.pile} 堆取走 ${a.taken} 颗，剩下 ${a.parts.replaceAll(', ', '、')} 和 ${a.last}`,
  replace_pile: (a) => `把第 ${a.pile} 堆变成 ${a.after}`,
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
  engine_out_of_memory: () => '未完成：浏览器没有更多内存可给求解器，求解器已重新启动',
  unexpected_error: (a) => `出了意外的错误，与输入无关（${a.cause}）`,
  file_too_large: (a) => `输入超过了网页的上限 ${a.cause} MB，命令行没有这个限制`,
  bad_argument: (a) => `参数有误：${a.cause}`,
  unknown_game: (a) => `没有名为“${a.name}”的游戏。可选的游戏有 ${a.games}`,
  misspelt_game: (a) => `没有名为“${a.name}”的游戏，也许是 ${a.suggestion}`,
  saved_for_other_game: (a) => `这个局面是从 ${a.game} 保存的。若要当作别的游戏读取，请删去第一行`,
  saved_for_other_rules: () => '这个局面是按另一套规则保存的。若要当作本游戏读取，请删去第一行',
  no_move_found: () => '未完成：电脑没有找到可以走的一步',
  needs_full_script: (a) => `grundy-lab.core.js 不包含 ${a.name}，请改为加载 grundy-lab.js`,
  expected_term: (a) => `这里应该是游戏名和它的局面，如 nim(3 5)，${butFound(a.found)}`,
  too_many_terms: () => '相加的游戏超过了上限 100 个',
  misere_term: (a) => `${a.game} 有自己的胜负规则，不能与其他游戏相加。可以让整个和都按反常规则进行`,
  winner_only: (a) =>
    `游戏 ${a.term}（${titleOf(a.game, 'zh')}）先手必胜，但在这个规模下 SG 值未知，无法与其他游戏相加`,
  no_term_named: (a) => `“${a.word}”没有说明在哪个游戏里走，正确的写法如 2/1:3`,
  no_such_term: (a) => `没有游戏 ${a.term}，一共只有 ${a.terms} 个`,
  misere_has_no_values: () => '反常规则下只有胜负，没有 SG 值，因此没有 SG 表',
  unknown_directive: (a) => `规则里没有“${a.word}”，也许是 @misere`,
  move_too_long: () => '未完成：有一步留下的部分太多，无法搜索',
  no_position: () => '还没有输入局面',
  bad_encoding: () => '这不是 UTF-8、UTF-16 或 GBK 文本，请另存为 UTF-8',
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
  bad_amounts: (a) => `“${a.word}”不是一组正整数，正确的写法如 take:1,3,4 或 take:1..3`,
  bad_octal_code: (a) =>
    `“${a.word}”不是八进制编码：应以 0. 或 4. 开头，后接至多 200 位 0 到 7 的数字，且不全为 0`,
  two_piles_only: (a) => `这个游戏必须恰好有两堆，而不是 ${a.piles} 堆`,
  unequal_amounts: () => `从两堆同时取时，数量必须相同`,
  no_place_zero: () => `硬币的位置从 1 开始`,
  last_is_heads: (a) => `最右边的硬币（位置 ${a.place}）必须是反面`,
  cannot_turn: (a) => `按规则不能同时翻转位置 ${a.places.replaceAll(', ', '、')} 的硬币`,
  ungrouped_numbers: (a) => `每个部分需要 ${a.arity} 个数，但现在共有 ${a.count} 个`,
  unknown_kind: (a) => `没有名为“${a.name}”的部分，可用的有 ${a.kinds}`,
  expected_arguments: (a) => `${a.name} 后面需要用圆括号写出参数`,
  no_such_move: (a) => `没有规则能把 ${a.before} 变成 ${a.after}`,
  cannot_check: (a) => `${a.before} 的操作太多，无法判断能否变成 ${a.after}`,
  no_rules: () => `还没有规则。规则的写法如 pile(n) -> pile(n - k) for k in 1..3`,
  rules_too_long: () => `规则超过了上限 64 kB`,
  too_deep: () => `嵌套超过了上限 100 层`,
  too_complex: () => `函数展开后的运算太多`,
  too_many_arguments: () => `参数个数超过了上限 16`,
  unexpected_character: (a) => `规则中不能出现“${a.word}”`,
  expected_symbol: (a) => `这里应该是“${a.symbol}”，${butFound(a.found)}`,
  expected_value: (a) => `这里应该是数字、名称或括号，${butFound(a.found)}`,
  expected_name: (a) => `这里应该是名称，${butFound(a.found)}`,
  expected_component: (a) => `这里应该是 pile(n - 1) 这样的部分，或表示什么都不剩的 0，${butFound(a.found)}`,
  expected_end: (a) => `这里不应该出现“${a.found}”`,
  unknown_name: (a) => `这里没有名为“${a.name}”的变量或函数`,
  name_taken: (a) => `名称“${a.name}”已被使用`,
  wrong_arity: (a) => `${a.name} 需要 ${a.expected} 个参数，而不是 ${a.found} 个`,
  kind_without_rule: (a) => `${a.name} 没有规则，因此无法操作，也许是拼错了`,
  kind_never_reached: (a) => `从 ${a.main} 出发不会出现 ${a.name}，也许是拼错了`,
  other_form: (a) => `规则里没有“${a.found}”这种写法，应写成 ${a.form} 的形式`,
  misspelt_keyword: (a) => `这里不应该出现“${a.word}”，应写 ${a.keyword}`,
  python_range: () => '规则里没有 range()。range(1, n) 应写成 1..n - 1，两端都包含在内',
  comment_mark: (a) => `注释以 # 开头，而不是 ${a.mark}`,
  rule_on_one_line: (a) =>
    `“${a.word}”要和它所属的规则写在同一行，如 pile(n) -> pile(n - k) for k in 1..3 if k < n`,
  else_between_moves: () => '规则里没有“else”；请把另一种走法单独写成一条规则，并写上相反的条件',
  not_a_program: (a) =>
    `“${a.word}”是程序语句的写法。规则的写法如 pile(n) -> pile(n - k) for k in 1..3，公式的写法如 n % 4`,
  parts_or_moves: (a) => `这里不应该出现“${a.word}”。一步留下的几个部分用 + 连接，另一种走法请另写一条规则`,
  caret_is_xor: () => `这里的 ^ 是异或，乘方请写 **`,
  overflow: () => `结果超出了 64 位整数的范围`,
  division_by_zero: () => `除数为零`,
  negative_exponent: () => `移位数或指数是负数`,
  undefined_at: (a) => `${a.name}(${a.value}) 没有定义`,
  cycle: (a) => `这个游戏会出现重复局面：${a.path}`,
  endless_growth: (a) => `这个游戏似乎不会结束：从 ${a.start} 走两百万步后，已经增长到 ${a.reached}`,
  game_too_long: (a) => `未完成：从 ${a.start} 走两百万步后才到 ${a.reached}，也没有可用的规律`,
  out_of_time: () => `未完成：时间预算已用完`,
  out_of_memory: (a) => `未完成：${a.megabytes} MB 的内存预算已用完`,
  no_table: (a) => `${a.game} 没有带参数的独立部分，因此没有 SG 表`,
  bad_range: (a) => `范围必须从小到大，且在 ${a.least} 到 ${a.most} 之间`,
  table_too_large: () => `表格超过了上限 50,000,000 格`,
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

export function action(message: Message): string {
  const { term, termGame } = message.args;
  return (
    (term ? `在游戏 ${term}（${titleOf(String(termGame), 'zh')}）中，` : '') + translated(actions, message)
  );
}

export function error(problem: GrundyError): string {
  const places = [
    problem.args.case && `第 ${problem.args.case} 组数据`,
    problem.args.move && `第 ${problem.args.move} 步`,
    problem.line && `第 ${problem.line} 行第 ${problem.column} 列`,
    problem.args.component && `列举 ${problem.args.component} 的操作时`,
  ].filter(Boolean);
  return `${places.length > 0 ? `${places.join('，')}：` : ''}${translated(problems, problem)}。`;
}
