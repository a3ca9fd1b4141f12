// The packages whose facts generate-facts.mjs records.
const words = (text) => text.trim().split(/\s+/);

/** R's own, which webR has too. */
export const OWN = words(
  'base stats utils graphics grDevices methods datasets tools parallel splines grid stats4 compiler',
);

/** Long-lived packages: `check` may take a name that their recorded versions lack to be none of theirs. */
export const SETTLED = words(`
  abind AER bbmle boot broom car caret class cluster cowplot data.table dbplyr doParallel dplyr dynlm e1071 estimatr
  fixest forcats foreach forecast foreign Formula fs future generics ggplot2 ggpubr ggrepel ggthemes glmnet glue
  gridExtra gtools haven here Hmisc hms httr iterators janitor jsonlite knitr lattice lfe lme4 lmtest lubridate
  magrittr MASS Matrix matrixStats mgcv modelr modelsummary multcomp mvtnorm nlme nloptr nnet numDeriv openxlsx
  patchwork plm plyr pscl psych purrr quantreg randomForest RColorBrewer readr readstata13 readxl reshape2 rlang
  rpart rvest sandwich scales sp stargazer stringi stringr strucchange survey survival texreg tibble tidyr
  tidyselect tseries urca viridis viridisLite xml2 xtable xts yaml zoo`);

export const OTHERS = words(`
  afex anytime ape arm arrow assertthat bayestestR bench betareg bit bit64 blob brms broom.mixed carData caTools
  checkmate chron classInt cli clipr clubSandwich cmprsk coda collapse colorspace conflicted corrplot countrycode
  crayon curl datawizard DBI dendextend DescTools deSolve devtools DHARMa dials did digest doBy DRDID DT dtplyr
  effects effectsize ellipse emmeans Epi expm extrafont factoextra FactoMineR fastDummies fitdistrplus flexmix flextable fst
  furrr futile.logger future.apply gam gapminder gargle gbm gdata gee geepack geosphere GGally ggbeeswarm ggdist ggeffects ggh4x ggnewscale ggforce
  ggraph ggridges ggsci ggsignif ggstats ggtext glmmTMB gnm googledrive googlesheets4 GPArotation gplots gt gtable
  hexbin htmlTable htmltools htmlwidgets httr2 igraph infer insight ipred ISLR ivreg jpeg kableExtra kernlab
  KernSmooth labelled latex2exp latticeExtra lavaan lazyeval leaps lmerTest lmodel2 lpSolve maps maptools
  marginaleffects margins Matching MatchIt maxLik mclust MCMCpack memoise metadat metafor mice microbenchmark mitml
  mitools mlbench modeldata modeltools moments MuMIn nanoparquet nleqslv nortest nycflights13 officer optparse
  ordinal pacman pak palmerpenguins pander parameters parsnip pbapply performance permute pheatmap pillar plotly
  plotrix png pracma pROC prodlim progress progressr psychTools qgam qs qs2 quadprog quantmod R.matlab R.methodsS3 R.oo
  R.utils R6 ranger raster Rcpp reactable readODS recipes remotes renv reshape rio rmarkdown rms robustbase ROCR rootSolve
  rprojroot rsample RSQLite rstanarm rstatix rstudioapi S7 scatterplot3d sf shiny sjlabelled sjmisc skimr slider snakecase
  SnowballC SparseM spatial splitstackshape srvyr statmod stopwords survminer systemfit tables tailor tcltk terra
  testthat TH.data tictoc tidygraph tidymodels tidytext tidyverse timeDate tinytable tinytex tmap tokenizers tree tsibble
  TTR tune units usethis vcd vctrs vegan VGAM vroom withr workflows workflowsets writexl yardstick zeallot`);
