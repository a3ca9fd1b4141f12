/** Names that the generated facts lack, and that other versions, systems or hosts have. */
import { entryOf } from './facts.js';
import { words } from './shared/text.js';

/** Each is named in its package's NEWS, or in the manual of an old version. */
const FORMER_EXPORTS: Readonly<Record<string, string>> = {
  base: 'real as.real is.real mem.limits default.stringsAsFactors',
  utils: 'CRAN.packages zip.file.extract',
  broom: 'bootstrap inflate',
  'data.table': 'set2key set2keyv key2 key<-',
  dplyr: `rbind_all rbind_list chain chain_q %.% regroup data_frame_ lst_ frame_data tbl_cube as.tbl_cube
    translate_sql sql_render build_sql trunc_mat id failwith changes location bench_tbls compare_tbls`,
  ggplot2: 'opts theme_text theme_blank theme_rect theme_line theme_segment',
  lme4: 'mcmcsamp',
  lubridate: 'new_interval new_period new_duration new_difftime eseconds eminutes here',
  Matrix: 'cBind rBind',
  purrr:
    'by_row by_slice dmap dmap_at dmap_if slice_rows unslice invoke_rows map_call map3 map_n walk3 contains order_by sort_by split_by',
  tibble: 'data_frame_ tibble_ lst_',
};

const WINDOWS_ONLY = new Set(
  words(`windows win.graph win.metafile win.print windows.options windowsFont windowsFonts bringToTop msgWindow
    choose.dir choose.files shell shell.exec Sys.junction readClipboard writeClipboard winDialog winDialogString
    winProgressBar setWinProgressBar getWinProgressBar shortPathName setWindowTitle win.version`),
);

/** Snakemake, littler and R itself bind these, and R has had the datasets since 4.3 and 4.5. */
const FROM_THE_HOST = new Set(words('snakemake argv last.warning gait penguins penguins_raw'));

/** knitr and Shiny bind these for a document. */
const IN_DOCUMENTS = new Set(words('params input output session'));

export const onceExported = (packageName: string, name: string): boolean =>
  words(entryOf(FORMER_EXPORTS, packageName) ?? '').includes(name);

export const isWindowsOnly = (name: string): boolean => WINDOWS_ONLY.has(name);

export const isBoundByHost = (name: string, inDocument: boolean): boolean =>
  FROM_THE_HOST.has(name) || (inDocument && IN_DOCUMENTS.has(name));
