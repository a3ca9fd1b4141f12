/** dplyr and tidyr. tables.ts says what `full` and `table` are. */
import { extended, type Grammar, lines } from './grammar.js';
import { TABLE_PRELUDE, TABLE_RULES } from './tables.js';

const RULES = extended(TABLE_RULES, {
  D: ['d1', 'd2'],
  start: lines(`
    data.frame(<columns>) ¦ tibble(<columns>) ¦ tibble(<columns>) ¦ group_by(tibble(<columns>), g) ¦ data.table::data.table(<columns>)
    read.csv(text = "a,b,g,k,v\\n2,q_2,w,TRUE,1\\n1,p_1,u,FALSE,2\\nNA,q_2,w,TRUE,3")
    u1(data.frame(<columns>)) ¦ u1(group_by(tibble(<columns>), g)) ¦ tribble(~a, ~b, ~g, ~k, ~v, 1, "p_1", "u", TRUE, 2, 2, "q_2", "w", NA, 3)`),
  lookup: lines(`data.frame(<lookupColumns>) ¦ tibble(<lookupColumns>) ¦ u1(tibble(<lookupColumns>))`),
  cells: lines(`
    n() ¦ row_number() ¦ lag(<column>) ¦ lead(<measure>, default = 0) ¦ if_else(<predicate>, "s", b) ¦ case_when(<predicate> ~ 1, TRUE ~ 2)
    case_when(k ~ "s") ¦ coalesce(<measure>, 0L) ¦ na_if(b, "r") ¦ first(<column>) ¦ ntile(a, 2) ¦ .data[[s1]] ¦ .data$<column> ¦ !!sym(s1) ¦ between(v, 0, 1)
    recode(g, u = "U") ¦ replace_na(b, "s") ¦ as.list(<column>) ¦ rowSums(across(c(a, v))) ¦ cur_group_id() ¦ dense_rank(<column>)`),
  statistic: lines(
    `n() ¦ n_distinct(<column>) ¦ last(<column>) ¦ nth(<column>, 2) ¦ list(<column>) ¦ sum(.data[[s1]])`,
  ),
  predicate: lines(`row_number() == 1 ¦ n() > 1 ¦ if_any(c(a, v), ~ .x > 1)`),
  // Selections that fit any table.
  anySelection: lines(`
    1 ¦ everything() ¦ last_col() ¦ -1 ¦ where(is.numeric) ¦ where(is.character) ¦ !where(is.numeric) ¦ starts_with("a") ¦ any_of(c("z", "g", "a"))
    -any_of(v1) ¦ matches("^[abz]") ¦ contains("_") ¦ c(<anySelection>, <anySelection>) ¦ (<anySelection>) & (<anySelection>)`),
  selection: lines(`
    <column> ¦ <column> ¦ -<column> ¦ c(<column>, <column>) ¦ a:<column> ¦ -(b:<column>) ¦ "<column>" ¦ all_of(v1) ¦ !!s1 ¦ 2:3 ¦ !c(a, <column>)
    <anySelection> ¦ c(<selection>, <selection>) ¦ (<selection>) | (<selection>)`),
  measures: lines(`a ¦ c(a, v) ¦ c(v, a) ¦ all_of(v1) ¦ -c(b, g, k)`),
  mapper: lines(`
    as.character ¦ is.na ¦ ~ .x ¦ function(p) seq_along(p) ¦ list(s = as.character, m = is.na) ¦ list(is.na) ¦ is.na, .names = "{.col}_na"
    list(s = factor), .names = "{.fn}.{.col}"`),
  reducer: lines(`length ¦ first ¦ ~ sum(is.na(.x)) ¦ list(n = length, f = first) ¦ n_distinct, .names = "n_{.col}"`),
  definition: lines(`
    <target> = <cells> ¦ <target> = <cells> ¦ <target> = NULL ¦ across(<selection>, <mapper>) ¦ "{s1}_2" := <cells> ¦ !!s1 := <cells> ¦ a + 1
    z = <cells>, y = z ¦ tibble(z = 1, <column> = "s") ¦ z = if (<coin>) 1 ¦ <definition>, <fresh> = 1`),
  summary: lines(`
    <target> = <statistic> ¦ z = <statistic>, y = <statistic> ¦ across(<selection>, <reducer>) ¦ "{s1}_2" := <statistic> ¦ mean(a)
    z = <statistic>, y = z ¦ tibble(z = 1, y = <statistic>)`),
  grouping: lines(`<key> ¦ g, <key> ¦ <fresh> = a > 1 ¦ across(all_of(v1)) ¦ .data[[s1]] ¦ is.na(b)`),
  join: ['left_join', 'inner_join', 'right_join', 'full_join'],
  // Verbs that leave a table full.
  keeping: lines(`
    filter(<predicate>) ¦ mutate(<fresh> = <cells>) ¦ mutate(<measure> = <numbers>) ¦ arrange(desc(<column>)) ¦ group_by(<grouping>) ¦ group_by(<key>)
    group_by(<key>, .add = TRUE) ¦ ungroup() ¦ rowwise() ¦ as_tibble() ¦ as.data.frame() ¦ distinct(<column>, .keep_all = TRUE) ¦ slice(<slice>)
    slice_max(<measure>, n = 1) ¦ relocate(<selection>) ¦ relocate(<column>, .after = <column>) ¦ add_count(<key>) ¦ drop_na(<column>) ¦ fill(<column>)
    <join>(select(<lookup>, g, w), by = "g") ¦ semi_join(<lookup>, by = "g") ¦ anti_join(<lookup>, by = "g") ¦ bind_rows(<D>) ¦ replace_na(list(a = 0))
    complete(g, k) ¦ uncount(2) ¦ separate_rows(b, sep = "_") ¦ head(2) ¦ add_row(a = 9) ¦ f1(<measure>)`),
  slice: ['1', '-1', '1:2', 'n()', '0', 'c(1, 1, 9)'],
  // Verbs that name the columns of a full table.
  naming: lines(`
    select(<selection>) ¦ select(<selection>, <selection>) ¦ select(<target> = <column>, <selection>) ¦ rename(<fresh> = <column>) ¦ rename(a = v, v = a)
    rename(!!paste0(s1, "_2") := <column>) ¦ rename(any_of(c(y = "a", n = "none"))) ¦ rename_with(toupper, <selection>) ¦ relocate(<fresh> = <column>, .before = <column>)
    mutate(<definition>) ¦ mutate(<definition>) ¦ mutate(<definition>, .keep = "<keep>") ¦ mutate(<definition>, .before = <column>) ¦ transmute(<definition>)
    summarise(<summary>) ¦ summarise(<summary>) ¦ summarise(<summary>, .groups = "<groups>") ¦ group_by(<grouping>) %>% summarise(<summary>)
    count(<grouping>) ¦ count(<key>, wt = a, name = "<target>") ¦ distinct(<grouping>) ¦ ungroup(<key>) ¦ group_by(<grouping>) %>% group_keys()
    <join>(<lookup>, by = "g") ¦ <join>(<lookup>) ¦ <join>(<full>, by = c("g", "a"), suffix = c("", "_y")) ¦ <join>(<lookup>, by = c(b = "g"))
    <join>(<lookup>, by = "g", keep = TRUE) ¦ nest_join(<lookup>, by = "g", name = "z") ¦ bind_rows(<lookup>, .id = "<fresh>") ¦ union(., .)
    mutate_at(vars(<measures>), <scoped>) ¦ summarise_at(vars(<measures>), <scoped>) ¦ rename_at(vars(<column>), ~ paste0(.x, "_2"))
    pivot_longer(<measures>) ¦ pivot_longer(<measures>, names_to = "<fresh>", values_to = "w", values_drop_na = TRUE) ¦ gather("<fresh>", "w", <measures>)
    rename(m_1 = a, m_2 = v) %>% pivot_longer(c(m_1, m_2), names_to = c("<part>", "y"), names_sep = "_")
    pivot_wider(names_from = <key>, values_from = <measures>) ¦ pivot_wider(id_cols = g, names_from = k, values_from = a, values_fn = sum, names_prefix = "k")
    ungroup() %>% pivot_wider(id_cols = k, names_from = <named>, values_from = v, values_fn = length, names_sort = <flag>)
    count(k, <named>) %>% ungroup() %>% pivot_wider(id_cols = k, names_from = 2, values_from = last_col(), values_fn = length)
    spread(<key>, <measure>) ¦ separate(b, c("<target>", "w"), sep = "_", remove = <flag>, convert = <flag>) ¦ separate(b, c(NA, "w"))
    unite("<target>", <column>, <column>, remove = <flag>) ¦ extract(b, "<target>", "(.)", remove = <flag>) ¦ expand(<key>, <column>) ¦ expand(nesting(g, k), z = 1:2)
    nest(z = <selection>) ¦ nest(z = <measures>) %>% unnest(z) ¦ group_by(<key>) %>% nest() ¦ chop(<measures>) ¦ mutate(z = as.list(a)) %>% unnest_longer(z)
    mutate(z = lapply(a, function(p) list(i = p, j = "s"))) %>% unnest_wider(z) ¦ group_by(<key>) %>% group_modify(~ head(.x, 1))
    group_by(<key>) %>% do(data.frame(z = nrow(.))) ¦ subset(k, select = c(a, <column>)) ¦ .[c("a", "<column>")] ¦ merge(<lookup>, by = "g") ¦ transform(<target> = a)`),
  named: ['g', 'b', 'a'],
  part: ['z', '.value'],
  flag: ['TRUE', 'FALSE'],
  keep: ['used', 'unused', 'none'],
  groups: ['drop', 'keep', 'drop_last', 'rowwise'],
  scoped: lines(`mean ¦ list(m = mean) ¦ list(m = mean, s = ~ sum(.x))`),
  // Verbs that fit any table.
  generic: lines(`
    ungroup() ¦ select(<anySelection>) ¦ relocate(<anySelection>, .after = last_col()) ¦ rename(w = 1) ¦ rename_with(~ paste0("c_", .x)) ¦ mutate(<target> = n())
    mutate(across(<anySelection>, <mapper>)) ¦ summarise(across(<anySelection>, <reducer>)) ¦ summarise(<fresh> = n()) ¦ summarise() ¦ tally() ¦ count() ¦ distinct()
    group_by(across(1)) ¦ slice(<slice>) ¦ slice_head(n = 2) ¦ slice_sample(n = 1) ¦ filter(<coin>) ¦ drop_na() ¦ bind_rows(<table>) ¦ bind_cols(<target> = 1)
    bind_cols(., .) ¦ crossing(w2 = 1:2) ¦ select_if(is.numeric) ¦ mutate_if(is.numeric, as.character) ¦ summarise_all(length) ¦ as_tibble() ¦ as.data.frame()
    tibble::rowid_to_column() ¦ rbind(., .) ¦ cbind(w2 = 1) ¦ .[1, , drop = FALSE] ¦ unique() ¦ na.omit()`),
  full: lines(`
    <D> ¦ <D> ¦ <D> %>% <keeping> ¦ <full> %>% <keeping> ¦ <full> %>% <keeping> ¦ <full> |> filter(<predicate>) ¦ (if (<test>) <full> else <full>)`),
  table: lines(`
    <full> ¦ <D> %>% <naming> ¦ <full> %>% <naming> ¦ <full> %>% <naming> ¦ <full> %>% <naming> ¦ <table> %>% <generic> ¦ <table> %>% <generic>
    bind_rows(lapply(v1, function(s1) <table>), .id = "id") ¦ (if (<test>) <table> else <table>) ¦ expand_grid(<lookup>, y = 1:2)`),
  any: lines(`
    pull(<full>, <column>) ¦ pull(<table>) ¦ pull(<full>, a, name = b) ¦ group_vars(<table>) ¦ group_split(<table>) ¦ n_groups(<table>)
    (<full>)[, "<column>"] ¦ tibble::deframe(select(ungroup(<full>), b, a)) ¦ split(<full>, 1)`),
  update: lines(`
    <D>$<fresh> <- 1 ¦ <D>[[s1]] <- 0 ¦ <D>[1, "<measure>"] <- NA ¦ <D>$z <- NULL ¦ <D> <- <D> %>% <keeping> ¦ <D>[v1] <- lapply(<D>[v1], as.numeric)`),
  // Columns may be missing here, which puts the reported errors to the test.
  line: lines(`x1 <- <table> ↵ x2 <- x1 %>% <naming> ¦ x1 <- <table> ↵ seam <- x1; x2 <- x1 %>% <generic>`),
});

export const TIDYVERSE: Grammar = {
  packages: ['dplyr', 'tidyr', 'tibble', 'data.table'],
  opening: ['library(dplyr)', 'library(tidyr)'],
  prelude: {
    ...TABLE_PRELUDE,
    d1: '<start>',
    d2: '<start>',
    f1: 'function(p, q) mutate(p, "{{ q }}_f" := {{ q }} + 1)',
  },
  watched: ['d1', 'd2', 'x1', 'x2'],
  rules: RULES,
  depths: [2, 2, 3, 3, 4],
};

/** With what dplyr 1.1 has added. */
export const CURRENT_TIDYVERSE: Grammar = {
  ...TIDYVERSE,
  rules: extended(RULES, {
    cells: lines(
      `case_when(k ~ 1, .default = <measure>) ¦ consecutive_id(g) ¦ rowSums(pick(a, v)) ¦ if_else(k, <measure>, NA)`,
    ),
    grouping: ['pick(<selection>)'],
    keeping: lines(
      `filter(<predicate>, .by = <key>) ¦ mutate(<fresh> = <cells>, .by = <key>) ¦ slice_head(n = 1, by = g)`,
    ),
    naming: lines(`
      summarise(<summary>, .by = <key>) ¦ summarise(<summary>, .by = <selection>) ¦ reframe(<definition>) ¦ reframe(z = range(a), .by = <key>)
      <join>(<lookup>, join_by(g)) ¦ <join>(<lookup>, join_by(b == g)) ¦ <join>(<D>, join_by(g, a >= v)) ¦ cross_join(<lookup>) ¦ nest(.by = <key>)
      separate_wider_delim(b, "_", names = c("z", "w"), too_few = "align_start") ¦ separate_longer_delim(b, "_")`),
  }),
};
