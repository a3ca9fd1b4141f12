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
  tidyselect tidyverse tseries urca viridis viridisLite xml2 xtable xts yaml zoo`);

export const OTHERS = words(`
  afex anytime ape arm arrow assertthat bayesplot bayestestR beeswarm bench betareg bit bit64 blob bookdown brms
  broom.mixed bslib carData caTools checkmate chron classInt cli clipr clubSandwich cmprsk coda collapse colorspace
  config conflicted correlation corrplot countrycode crayon curl datawizard DBI dendextend DEoptim DescTools deSolve
  devtools DHARMa dials did digest doBy drake DRDID DT dtplyr effects effectsize ellipse emmeans Epi expm extrafont
  factoextra FactoMineR fastDummies feather fitdistrplus flexmix flextable fst furrr futile.logger future.apply gam
  gapminder gargle gbm gdata gee geepack geosphere GGally ggbeeswarm ggdist ggeffects ggforce ggh4x ggnewscale
  ggraph ggridges ggsci ggsignif ggstats ggtext glmmTMB gmm gnm googledrive googlesheets4 GPArotation gplots grf gt
  gtable hexbin hrbrthemes htmlTable htmltools htmlwidgets httr2 igraph infer insight ipred irr ISLR ivreg jpeg
  kableExtra kernlab KernSmooth labelled latex2exp latticeExtra lavaan lazyeval leaflet leaps lmerTest lmodel2
  logger loo lpSolve lwgeom maps maptools marginaleffects margins Matching MatchIt maxLik mclust MCMCpack memoise
  metadat metafor mice miceadds microbenchmark mitml mitools mlbench modelbased modeldata modeltools moments
  multcompView MuMIn nanoparquet nleqslv nortest nycflights13 officer optparse ordinal pacman pak palmerpenguins
  pals pander parameters parsnip pbapply pbkrtest performance permute phangorn pheatmap phytools pillar pkgload
  plotly plotrix png posterior pracma pROC prodlim progress progressr psychTools pwr qgam qs qs2 quadprog quantmod
  quarto R.matlab R.methodsS3 R.oo R.utils R6 ranger raster Rcpp reactable readODS recipes remotes renv report
  reshape rio rmarkdown rms rnaturalearth robustbase ROCR rootSolve rprojroot rsample RSQLite rstan rstanarm rstatix
  rstudioapi S7 scatterplot3d scico see segmented sessioninfo sf shiny shinyjs shinythemes showtext sjlabelled
  sjmisc skimr slider snakecase SnowballC SparseM spatial spData spdep splitstackshape srvyr stars statmod stopwords
  stringdist survminer svglite sysfonts systemfit tables tailor targets tcltk terra testthat TH.data tictoc
  tidygraph tidymodels tidytext timeDate tinytable tinytex tmap TMB tmaptools tmvtnorm tokenizers tree
  truncnorm tsibble TTR tune units usethis vars vcd vctrs vegan VGAM vroom wesanderson withr workflows workflowsets
  writexl xfun yardstick zeallot zip`);
