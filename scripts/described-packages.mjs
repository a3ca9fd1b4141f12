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
  abdiv ade4 adegenet afex akima alpaca anytime ape arm arrow arsenal arules assertthat astsa bacondecomp
  BayesFactor bayesplot bayestestR beeswarm bench betapart betareg biglm binom bipartite bit bit64 blme blob
  bookdown brglm bridgesampling brms broom.helpers broom.mixed bslib caper carData caTools changepoint checkmate
  chron circlize circular classInt cli clipr clock clubSandwich cmdstanr cmprsk coda coin collapse colorspace config
  conflicted corpcor correlation corrplot countrycode crayon cubature curl dagitty data.tree DataExplorer
  dataRetrieval datawizard DBI dbscan dendextend DEoptim Deriv DescTools deSolve devtools DHARMa DiagrammeR dials
  did didimputation digest directlabels dismo doBy doFuture doMC doRNG doSNOW drake drc DRDID DT dtplyr duckdb earth
  easystats ecodist effects effectsize effsize egg ellipse emmeans EnvStats Epi epiR epitools evd expm extraDistr
  extrafont fable factoextra FactoMineR faraway fastDummies fBasics feasts feather fields fitdistrplus flexmix
  flexsurv flextable FNN formattable fpc fst furrr futile.logger future.apply gam gamlss gapminder gargle gbm gdata
  gee geepack geiger geosphere ggalluvial GGally ggbeeswarm ggcorrplot ggdendro ggdist ggeffects ggforce ggfortify
  ggh4x ggiraph ggnewscale ggplotify ggpmisc ggpp ggraph ggrastr ggridges ggsci ggside ggsignif ggstats ggstatsplot
  ggtext ggvenn glmmTMB gmm gmodels gnm googledrive googlesheets4 GPArotation gplots grf gridtext gsubfn gt
  gtable hexbin hrbrthemes htmlTable htmltools htmlwidgets httr2 igraph indicspecies ineq iNEXT infer insight
  interactions ipred irr ISLR ISLR2 ivreg jpeg jtools kableExtra Kendall kernlab KernSmooth ks labdsv labelled
  laeken latex2exp latticeExtra lavaan lazyeval leaflet leaps lightgbm lmerTest lmodel2 locfit logger logistf loo
  lpSolve lsmeans lsr lwgeom magick mapdata mapproj maps maptools marginaleffects margins Matching MatchIt maxLik
  mclust MCMCglmm MCMCpack mediation memisc memoise meta metadat metafor MetBrewer Metrics mice miceadds
  microbenchmark minpack.lm missForest mitml mitools mixtools mlbench mlogit mnormt modelbased modeldata modeltools
  moments multcompView MuMIn naniar nanoparquet ncdf4 network nleqslv NMF nortest nycflights13 officer olsrr optimx
  optmatch optparse ordinal outliers pacman pak paletteer palmerpenguins pals pander parameters parsnip party
  partykit pbapply pbkrtest pbmcapply pdftools performance PerformanceAnalytics permute phangorn pheatmap phylolm
  phytools picante pillar pkgload plot3D plotly plotrix pls PMCMRplus png polycor posterior ppcor pracma pROC
  prodlim progress progressr psychTools pwr qgam qgraph qs qs2 quadprog quanteda quantmod quarto R.matlab
  R.methodsS3 R.oo R.utils R2jags R6 ragg ranger raster rcartocolor rcompanion Rcpp RcppRoll RCurl reactable readODS
  recipes remotes renv report reshape reticulate Rfast rgl rio rjags rjson rlist rmarkdown rms rnaturalearth
  rnaturalearthdata robust robustbase ROCR rootSolve rpart.plot rprojroot rsample RSQLite rstan rstanarm rstatix
  rstudioapi Rtsne S7 sampling scam scatterplot3d scico see segmented semTools sessioninfo sf sgeostat shiny
  shinydashboard shinyjs shinythemes shinyWidgets showtext signal sjlabelled sjmisc skimr slider sna snakecase snow
  SnowballC snowfall SparseM spatial spatialreg spData spdep speedglm splines2 splitstackshape sqldf srvyr stars
  statar statmod stopwords stringdist summarytools suncalc SuperLearner survminer svglite sysfonts systemfit tables
  tailor targets tcltk terra testthat TH.data tictoc tidycensus tidygraph tidymodels tidytext tigris timeDate
  tinytable tinytex tm tmap tmaptools TMB tmvtnorm tokenizers topicmodels tree truncnorm tsDyn tsibble TTR tune umap
  units unmarked UpSetR usethis varhandle vars vcd vctrs vegan VennDiagram VGAM VIM vioplot vip vroom wesanderson
  withr wordcloud workflows workflowsets writexl WriteXLS WRS2 xfun xgboost xlsx XML yardstick zeallot zip`);
