# Runs each job in a fork of its own, on a fresh copy of its project, and writes the coefficients of its models.
# Usage: Rscript fits.R JOBS.json ANSWERS.json. It runs other people's code: be unprivileged, and without a network.
local(envir = new.env(parent = baseenv()), {
  args <- commandArgs(TRUE)
  coefficients <- function(fit) unlist(stats::coef(fit))
  # An original goes on after a statement that fails, as its author would at the console. A slice must not fail at all.
  run <- function(job) {
    found <- list()
    code <- parse(job$file, keep.source = TRUE)
    lines <- vapply(attr(code, "srcref"), `[`, 0L, 1L)
    for (i in seq_along(code)) {
      if (!length(job$lines)) { eval(code[[i]], globalenv()); next }
      if (lines[i] > max(unlist(job$lines))) break
      value <- try(eval(code[[i]], globalenv()), silent = TRUE)
      if (lines[i] %in% job$lines) found[[as.character(lines[i])]] <- tryCatch(coefficients(value), error = function(e) NULL)
    }
    if (length(job$lines)) list(fits = found) else list(fit = coefficients(get(job$name, globalenv())))
  }
  attempt <- function(job) {
    scratch <- tempfile()
    dir.create(scratch)
    file.copy(job$project, scratch, recursive = TRUE, copy.mode = FALSE)
    on.exit(unlink(scratch, recursive = TRUE))
    child <- parallel::mcparallel(silent = TRUE, local({
      setwd(file.path(scratch, basename(job$project), job$workdir))
      hooks <- attach(NULL, name = "bench")
      for (name in c("install.packages", "View", "quit", "q")) hooks[[name]] <- function(...) invisible()
      # The original goes on without a package that is not installed, so a slice may too.
      lacks <- FALSE
      hooks$library <- function(package, ..., character.only = FALSE) {
        name <- if (character.only) package else as.character(substitute(package))
        if (nzchar(system.file(package = name))) base::library(name, ..., character.only = TRUE) else lacks <<- TRUE
      }
      options(device = function(...) grDevices::pdf(NULL))
      sink(file(nullfile(), "w"), type = "message")
      answer <- tryCatch(run(job), error = function(e) list(error = conditionMessage(e)))
      c(answer, if (lacks) list(lacks = TRUE))
    }))
    answer <- parallel::mccollect(child, wait = FALSE, timeout = 300)[[1]]
    if (is.list(answer)) return(answer)
    tools::pskill(child$pid, tools::SIGKILL)
    list(error = "did not finish")
  }
  # Jobs that attach the same packages share the time of loading them. None gets a package that it does not ask for.
  serve <- function(jobs, depth = 1) {
    wanted <- vapply(jobs, function(job) if (length(job$packages) < depth) "" else job$packages[[depth]], "")
    answers <- vector("list", length(jobs))
    for (name in unique(wanted)) {
      own <- jobs[wanted == name]
      answers[wanted == name] <- if (name == "") lapply(own, attempt) else parallel::mccollect(parallel::mcparallel({
        suppressMessages(requireNamespace(name, quietly = TRUE))
        serve(own, depth + 1)
      }))[[1]]
    }
    answers
  }
  answers <- serve(jsonlite::read_json(args[1]))
  jsonlite::write_json(answers, args[2], digits = NA)
})
