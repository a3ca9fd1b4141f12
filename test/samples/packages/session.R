# needs: MASS Matrix plyr
=== a library call in a branch that may not run masks nothing for sure
library(dplyr)
if (Sys.getenv("ROBUSTNESS") == "yes") {
  library(MASS)
  nb <- glm.nb(dist ~ speed, cars)
}
slim <- select(cars, speed) #> slim may be dataset
=== a library call in a helper, a handler or an empty loop may not run
library(dplyr)
robust <- function() library(plyr)
if (Sys.getenv("ROBUSTNESS") == "yes") robust()
tryCatch(log(2), error = function(e) suppressWarnings(require(plyr)))
for (p in setdiff("plyr", rownames(installed.packages()))) library(plyr)
Sys.getenv("ROBUSTNESS") == "yes" && require(plyr)
means <- mtcars %>% group_by(cyl) %>% summarise(m = mean(mpg))
cyl <- means[, "cyl"]
=== packages that a list names are attached in its order
for (p in readLines("packages.txt")) library(p, character.only = TRUE)
fast <- filter(cars, speed > 10)
dist <- fast$dist
before <- lag(1:3)
--- packages.txt
dplyr
=== a package that may be attached later masks one that surely is
library(dplyr)
invisible(lapply(readLines("packages.txt"), require, character.only = TRUE))
means <- mtcars %>% group_by(cyl) %>% summarise(m = mean(mpg))
--- packages.txt
stats
=== a script that cannot be read attaches packages
writeLines("library(dplyr)", "setup.R")
source("setup.R")
fast <- filter(cars, speed > 10)
dist <- fast$dist
both <- union(cars, cars)
speed <- both$speed
=== packages are detached in several ways
library(dplyr)
library(plyr)
unloadNamespace("plyr")
cyl <- summarise(group_by(mtcars, cyl), m = mean(mpg))[, "cyl"]
library(plyr)
for (p in "package:plyr") detach(p, character.only = TRUE)
cyl <- summarise(group_by(mtcars, cyl), m = mean(mpg))[, "cyl"]
library(plyr)
invisible(lapply(paste0("package:", names(sessionInfo()$otherPkgs)[1]), detach, character.only = TRUE))
cyl <- summarise(group_by(mtcars, cyl), m = mean(mpg))[, "cyl"]
library(plyr, pos = 5)
cyl <- summarise(group_by(mtcars, cyl), m = mean(mpg))[, "cyl"]
=== withr runs code in another directory, or with a package
inner <- withr::with_dir("main", read.csv("survey.csv")) #> inner is dataset(id, trust)
withr::with_dir("main", {
  d <- read.csv("survey.csv")
  trust <- d[, "trust"]
})
trust <- xfun::in_dir("main", read.csv("survey.csv")[, "trust"])
outer <- read.csv("survey.csv") #> outer is dataset(id)
read_wave <- function() {
  withr::local_dir("main")
  read.csv("survey.csv")
}
trust <- read_wave()[, "trust"]
dist <- withr::with_package("dplyr", filter(cars, speed > 10)$dist)
--- survey.csv
id
1
--- main/survey.csv
id,trust
1,4
=== a knitted report runs in the workspace of its caller
obs <- data.frame(wage = c(10, 20))
other <- cars
knitr::knit("prepare.Rmd", quiet = TRUE)
lw <- obs[, "log_wage"] #> lw may be vector
kept <- other #> kept is dataset(speed, dist)
obs <- data.frame(wage = c(10, 20))
source(knitr::purl("prepare.Rmd", output = tempfile(), quiet = TRUE))
lw <- obs[, "log_wage"]
obs <- data.frame(wage = c(10, 20))
text <- knitr::knit(text = readLines("prepare.Rmd"), quiet = TRUE)
lw <- obs[, "log_wage"]
obs <- data.frame(wage = c(10, 20))
knitr::spin("prepare.txt", report = FALSE)
lw <- obs[, "log_wage"]
obs <- data.frame(wage = c(10, 20))
Sweave("prepare.Rnw", quiet = TRUE)
lw <- obs[, "log_wage"]
--- prepare.Rmd
```{r}
obs$log_wage <- log(obs$wage)
```
--- prepare.txt
obs$log_wage <- log(obs$wage)
--- prepare.Rnw
\documentclass{article}
\begin{document}
<<>>=
obs$log_wage <- log(obs$wage)
@
\end{document}
=== a program run by system may rewrite a shipped file
before <- read.csv("panel.csv") #> before is dataset(id)
system("sh build.sh")
wage <- read.csv("panel.csv")[, "wage"] #> wage may be vector
--- panel.csv
id
1
--- build.sh
printf 'id,wage\n1,10\n' > panel.csv
=== processx may rewrite a shipped file
done <- processx::run("sh", "build.sh")
wage <- read.csv("panel.csv")[, "wage"]
--- panel.csv
id
1
--- build.sh
printf 'id,wage\n1,10\n' > panel.csv
=== a pipe may rewrite a shipped file
log <- readLines(pipe("sh build.sh"))
wage <- read.csv("panel.csv")[, "wage"]
--- panel.csv
id
1
--- build.sh
printf 'id,wage\n1,10\n' > panel.csv
=== callr may rewrite a shipped file
callr::rscript("build.txt", show = FALSE)
wage <- read.csv("panel.csv")[, "wage"]
--- panel.csv
id
1
--- build.txt
write.csv(data.frame(id = 1, wage = 2), "panel.csv")
=== a function without a model may write the file or the folder that it is given
MASS::write.matrix(data.frame(id = 1, wage = 2), "a.csv", sep = ",")
wage <- read.csv("a.csv")[, "wage"]
xfun::write_utf8(c("id,wage", "1,2"), "b.csv")
wage <- read.csv("b.csv")[, "wage"]
zip::zip("new.zip", "new/c.csv", mode = "cherry-pick")
zip::unzip("new.zip", exdir = "data")
wage <- read.csv("data/c.csv")[, "wage"]
lines <- xfun::read_utf8("d.csv")
kept <- read.csv("d.csv") #> kept is dataset(id)
--- a.csv
id
1
--- b.csv
id
1
--- new/c.csv
id,wage
1,2
--- data/c.csv
id
1
--- d.csv
id
1
=== a helper that cannot be read may change a data.table in place
library(data.table)
writeLines("add_lags <- function(t) t[, lag_y := shift(y)]", "helpers.R")
source("helpers.R")
panel <- data.table(y = 1:3)
other <- data.table(y = 1:3)
add_lags(panel)
before <- panel[, lag_y] #> before may be vector
kept <- other #> kept is dataset(y)
waves <- list(a = data.table(y = 1:3))
invisible(lapply(waves, add_lags))
before <- waves$a[, lag_y]
panel <- data.table(y = 1:3)
result <- add_lags(panel)
before <- panel[, lag_y]
panel <- data.table(y = 1:3)
do.call("add_lags", list(panel))
before <- panel[, lag_y]
panel <- data.table(y = 1:3)
steps <- list(add_lags)
for (step in steps) step(panel)
before <- panel[, lag_y]
panel <- data.table(y = 1:3)
steps[[1]](panel)
before <- panel[, lag_y]
=== a package without a model may change a table in place
library(data.table)
panel <- data.table(y = 1:3)
collapse::setrename(panel, y = age)
age <- panel[, age]
plain <- data.frame(y = 1:3)
collapse::settransform(plain, z = y * 2)
z <- plain[, "z"]
=== data.tables that are reached by name change in place
library(data.table)
wave1 <- data.table(v1 = 1:3)
wave2 <- data.table(v1 = 4:6)
for (name in ls(pattern = "^wave")) setnames(get(name), "v1", "age")
age <- wave1[, age] #> age may be vector
round1 <- data.table(v1 = 1:3)
for (t in mget(ls(pattern = "^round"))) t[, age := v1]
age <- round1[, age]
year1 <- data.table(v1 = 1:3)
invisible(lapply(mget(readLines("tables.txt"), inherits = TRUE), setnames, "v1", "age"))
age <- year1[, age]
year1 <- data.table(v1 = 1:3)
for (name in readLines("tables.txt")) {
  one <- get(name)
  one[, age := v1]
}
age <- year1[, age]
year1 <- data.table(v1 = 1:3)
for (name in readLines("tables.txt")) eval(as.name(name))[, age := v1]
age <- year1[, age]
year1 <- data.table(v1 = 1:3)
for (name in readLines("tables.txt")) set(.GlobalEnv[[name]], j = "age", value = 1)
age <- year1[, age]
year1 <- data.table(v1 = 1:3)
eval(parse(text = readLines("tables.txt")))[, age := v1]
age <- year1[, age]
--- tables.txt
year1
=== data.tables in lists change in place
library(data.table)
a <- data.table(v1 = 1:3)
b <- data.table(v1 = 1:3)
for (t in list(a, b)) t[, x1 := 1]
x <- a[, x1]
invisible(Map(function(t, k) t[, x2 := k], list(a, b), 1:2))
x <- b[, x2]
all <- setNames(list(a, b), readLines("names.txt"))
for (name in names(all)) all[[name]][, x3 := 1]
x <- a[, x3]
purrr::walk(rev(all), ~ .x[, x4 := 1])
x <- a[, x4]
invisible(lapply(Filter(nrow, all), function(t) t[, x5 := 1]))
x <- a[, x5]
c(all, list(b))[[1]][, x6 := 1]
x <- a[, x6]
chosen <- switch(Sys.getenv("WHICH", "a"), a = a, b = b, undefined_table)
chosen[, x7 := 1]
x <- a[, x7]
store <- new.env()
store$a <- a
invisible(eapply(store, function(t) t[, x8 := 1]))
x <- a[, x8]
--- names.txt
a
b
=== pasted code may hold an assignment by reference
library(data.table)
obs <- data.table(wage = c(10, 20))
other <- data.table(id = 1)
for (rule in readLines("recodes.txt")) eval(parse(text = paste0("obs[, ", rule, "]")))
lw <- obs[, log_wage] #> lw may be vector
kept <- other #> kept is dataset(id)
obs <- data.table(wage = c(10, 20))
for (rule in readLines("recodes.txt")) obs[, eval(parse(text = rule))]
lw <- obs[, log_wage]
obs <- data.table(wage = c(10, 20))
done <- lapply(readLines("recodes.txt"), function(rule) eval(parse(text = sprintf("obs[, %s]", rule))))
lw <- obs[, log_wage]
obs <- data.table(wage = c(10, 20))
eval(bquote(obs[, .(str2lang(readLines("recodes.txt")))]))
lw <- obs[, log_wage]
obs <- data.table(wage = c(10, 20))
name <- readLines("names.txt")
done <- eval(parse(text = glue::glue("obs[, {name} := 1]")))
lw <- obs[, log_wage]
obs <- data.table(wage = c(10, 20))
done <- eval(substitute(obs[, v := 1], list(v = as.name(name))))
lw <- obs[, log_wage]
--- recodes.txt
log_wage := log(wage)
--- names.txt
log_wage
=== a name in a selection may be a vector that unseen code defines
library(dplyr)
writeLines('controls <- c("wt", "hp")', "settings.R")
source("settings.R")
d <- as.data.frame(get(Sys.getenv("DATA", "mtcars")))
wt <- select(d, mpg, controls)[, "wt"] #> wt may be vector
wt <- select(mtcars, mpg, controls)[, "wt"]
wt <- summarise(d, across(controls, mean))[, "wt"]
wt <- summarise_at(d, vars(controls), mean)[, "wt"]
wt <- summarise(group_by_at(d, controls), n = n())[, "wt"]
wt <- subset(d, select = controls)[, "wt"]
=== a name in a selection may be a vector from a workspace that cannot be read
library(dplyr)
local({ controls <- c("wt", "hp"); save(list = ls(), file = "settings.RData") })
load("settings.RData")
d <- as.data.frame(get(Sys.getenv("DATA", "mtcars")))
wt <- select(d, mpg, controls)[, "wt"]
=== functions of packages without a model are known by their names
out <- try(gunzip("a.csv.gz", overwrite = TRUE), silent = TRUE)
a <- read.csv("a.csv") #> a may be dataset
kept <- read.csv("b.csv") #> kept is dataset(id)
size <- 1
out <- try(source_python("model.py"), silent = TRUE)
after <- size #> after is unknown
--- a.csv
id
1
--- b.csv
id
1
=== a report that cannot be read is rendered
obs <- data.frame(wage = c(10, 20))
writeLines(c("```{r}", "obs$log_wage <- log(obs$wage)", "```"), "made.Rmd")
knitr::knit("made.Rmd", quiet = TRUE)
lw <- obs[, "log_wage"]
=== a package is attached by a helper of another package
xfun::pkg_attach("dplyr")
speed <- filter(cars, speed > 10)$speed
both <- union(cars, cars)$speed
=== a package that is not known by name may mask one that is attached
library(dplyr)
library(Sys.getenv("EXTRA", "plyr"), character.only = TRUE)
n <- count(mtcars, "cyl")[, "freq"]
=== one of two packages is attached
package <- if (Sys.getenv("OLD") == "") "plyr" else "dplyr"
library(package, character.only = TRUE)
n <- count(mtcars, "cyl")[, "freq"]
=== preferences decide between packages
library(dplyr)
library(MASS)
select <- dplyr::select
slim <- select(cars, speed) #> slim is dataset(speed)
rm(select)
if (Sys.getenv("FIX") == "") detach("package:MASS")
slim <- select(cars, speed) #> slim may be dataset
=== a helper of the source changes tables by name
library(data.table)
wave1 <- data.table(v1 = 1:3)
rename_in <- function(name) setnames(get(name, envir = .GlobalEnv), "v1", "age")
for (name in readLines("tables.txt")) rename_in(name)
age <- wave1[, age]
wave1 <- data.table(v1 = 1:3)
for (name in readLines("tables.txt")) get(name)[, age := v1]
age <- wave1[, age]
wave1 <- data.table(v1 = 1:3)
for (t in lapply(readLines("tables.txt"), get)) t[, age := v1]
age <- wave1[, age]
wave1 <- data.table(v1 = 1:3)
all <- mget(ls()[ls() == "wave1"])
for (i in seq_along(all)) setnames(all[[i]], "v1", "age")
age <- wave1[, age]
frame1 <- data.frame(v1 = 1:3)
for (name in ls(pattern = "^frame")) setDT(get(name))
total <- frame1[, sum(v1)]
--- tables.txt
wave1
=== a helper that cannot be read gets a table through a pipe, or a plain frame
library(data.table)
library(magrittr)
writeLines(c("add_lags <- function(t) t[, lag_y := shift(y)]", "fix_names <- function(t) setnames(t, 'y', 'age')"), "helpers.R")
source("helpers.R")
panel <- data.table(y = 1:3)
panel %>% add_lags()
before <- panel[, lag_y]
panel <- data.table(y = 1:3)
alias <- panel
prepare <- function(t) add_lags(t)
prepare(alias)
before <- panel[, lag_y]
plain <- data.frame(y = 1:3)
fix_names(plain)
age <- plain[, "age"]
=== pasted code may hold the arguments of a verb
library(dplyr)
obs <- data.frame(wage = c(10, 20))
rule <- readLines("recodes.txt")
more <- eval(parse(text = paste0("mutate(obs, ", rule, ")")))
lw <- more[, "log_wage"]
eval(rlang::parse_expr(paste0("obs$", sub("=", "<-", rule))))
lw <- obs[, "log_wage"]
obs <- data.frame(wage = c(10, 20))
source(textConnection(paste0("obs$", rule |> sub(pattern = "log\\(wage", replacement = "log(obs$wage"))))
lw <- obs[, "log_wage"]
obs <- data.frame(wage = c(10, 20))
more <- mutate(obs, !!!rlang::parse_exprs(rule |> sub(pattern = ".*=", replacement = "")))
--- recodes.txt
log_wage = log(obs$wage)
