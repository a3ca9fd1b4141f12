# R: conda
# needs: dplyr
=== targets
targets::tar_make(callr_function = NULL, reporter = "silent")
x <- targets::tar_read(raw) #> x is dataset(id, g, wage)
x <- targets::tar_read(path) #> x is vector
x <- targets::tar_read(rows) #> x is dataset(id, g, wage, k)
x <- targets::tar_read(numbers) #> x is vector
x <- targets::tar_read(fits) #> x is list
x <- targets::tar_read(members) #> x is list
x <- targets::tar_read(items) #> x is vector
x <- targets::tar_read(grouped) #> x is dataset(id, g, wage, tar_group)
x <- targets::tar_read(groups) #> x is dataset(id, g, wage, tar_group)
x <- targets::tar_read(injected) #> x is dataset(wage)
x <- targets::tar_read(failed) #> x may be null
x <- targets::tar_read_raw("spelled") #> x is dataset(id)
x <- targets::tar_read(rows, branches = 1)
targets::tar_load(c(raw, starts_with("grou")))
x <- groups #> x is dataset(id, g, wage, tar_group)
--- _targets.R
library(targets)
tar_option_set(packages = "dplyr")
column <- "wage"
list(
  tar_target(rows, mutate(raw, k = 1), pattern = map(raw)),
  tar_target(raw, read.csv(path)),
  tar_target(path, c(named = "people.csv"), format = "file"),
  tar_target(sizes, c(1, 2, 3)),
  tar_target(numbers, sizes * 2, pattern = map(sizes)),
  tar_target(fits, lm(wage ~ id, head(raw, sizes + 1)), pattern = map(sizes), iteration = "list"),
  tar_target(parts, list(a = 1, b = 2)),
  tar_target(members, parts, pattern = map(parts)),
  tar_target(listed, list(a = 1, b = 2), iteration = "list"),
  tar_target(items, listed, pattern = map(listed)),
  tar_target(grouped, tar_group(group_by(raw, g)), iteration = "group"),
  tar_target(groups, grouped, pattern = map(grouped)),
  tar_target(injected, raw[!!column]),
  tar_target(failed, if (nrow(raw) > 1) stop("no") else 1, error = "null"),
  tar_target_raw("spelled", quote(raw["id"]))
)
--- people.csv
id,g,wage
1,a,10
2,a,0
3,b,15
4,b,3
=== drake
library(drake)
plan <- drake_plan(
  small = raw["speed"],
  raw = cars,
  sizes = c(1, 2),
  heads = target(head(small, sizes), dynamic = map(sizes)),
  doubled = target(sizes * 2, dynamic = map(sizes)),
  path = file_in("main.R"),
  some = target(head(raw, n), transform = map(n = c(1, 2)))
)
make(plan, verbose = 0, lock_envir = FALSE)
x <- readd(small) #> x is dataset(speed)
x <- readd(heads) #> x is dataset(speed)
x <- readd(doubled) #> x is vector
x <- readd(path)
x <- readd(some_2) #> x is dataset(speed, dist)
loadd(raw)
x <- raw #> x is dataset(speed, dist)
