# Runs a script as a replicator would, and prints as JSON where it first fails. If it runs to its end, does the same for
# copies with one planted slip each. Every run gets a scratch copy of the project.
# Usage: Rscript record.R PROJECT SCRIPT WORKDIR SLIPS   (SCRIPT and WORKDIR relative to PROJECT)
# It runs the script's code, and forks. For other people's scripts, be an unprivileged user without a network.
local(envir = new.env(parent = baseenv()), {
  args <- commandArgs(TRUE)
  project <- normalizePath(args[1]); script <- args[2]; workdir <- args[3]
  seconds <- as.numeric(Sys.getenv("RECORD_SECONDS", "20"))
  read <- function(path) sub("^\ufeff", "", iconv(readLines(path, warn = FALSE), "UTF-8", "UTF-8", sub = "?"))

  run_in <- function(root) {
    place <- NULL
    absent <- FALSE
    run <- function(path, env) {
      file <- sub(paste0(root, "/"), "", normalizePath(path, mustWork = TRUE), fixed = TRUE)
      code <- parse(text = read(path), keep.source = TRUE)
      outer <- place
      for (i in seq_along(code)) {
        at <- attr(code, "srcref")[[i]]
        place <<- list(file = file, line = at[1], endLine = at[3])
        result <- withVisible(eval(code[[i]], env))
        if (result$visible && is.null(outer)) print(result$value)
      }
      place <<- outer
    }
    hooks <- attach(NULL, name = "record-hooks")
    for (name in c("install.packages", "View", "quit", "q", "system", "system2")) hooks[[name]] <- function(...) invisible()
    # The first thing that a replicator does is to take out the author's own folder.
    hooks$setwd <- function(dir) invisible(try(if (startsWith(normalizePath(dir, mustWork = TRUE), root)) base::setwd(dir), silent = TRUE))
    hooks$source <- function(file, local = FALSE, ...) invisible(run(file, if (isTRUE(local)) parent.frame() else globalenv()))
    base::setwd(file.path(root, workdir))
    options(device = function(...) grDevices::pdf(NULL))
    sink(nullfile()); sink(file(nullfile(), "w"), type = "message")
    lacks <- function(condition) if (grepl("there is no package called|Failed to install/load", conditionMessage(condition))) absent <<- TRUE
    outcome <- tryCatch({
      withCallingHandlers(run(file.path(root, script), globalenv()), warning = lacks)
      list(outcome = "ran")
    }, error = function(e) {
      lacks(e)
      message <- gsub("\\s+", " ", gsub(root, ".", conditionMessage(e), fixed = TRUE))
      c(list(outcome = if (absent) "package" else "failed"), place, list(message = substr(message, 1, 160)))
    })
    list(outcome = outcome, loaded = loadedNamespaces())
  }

  attempt <- function(edit = NULL) {
    scratch <- tempfile(); dir.create(scratch)
    on.exit(unlink(scratch, recursive = TRUE))
    file.copy(project, scratch, recursive = TRUE, copy.mode = FALSE)
    root <- normalizePath(file.path(scratch, basename(project)))
    if (!is.null(edit)) {
      lines <- read(file.path(root, script))
      at <- edit$line
      if (edit$kind == "statement") lines[at:edit$endLine] <- ""
      else lines[at] <- paste0(substr(lines[at], 1, edit$column - 1), edit$text, substring(lines[at], edit$column))
      writeLines(lines, file.path(root, script))
    }
    job <- parallel::mcparallel(run_in(root), mc.set.seed = FALSE)
    answer <- parallel::mccollect(job, wait = FALSE, timeout = seconds)[[1]]
    if (!is.list(answer)) { tools::pskill(job$pid, tools::SIGKILL); answer <- list(outcome = list(outcome = "time")) }
    cat(jsonlite::toJSON(c(answer$outcome, if (!is.null(edit)) list(edit = edit)), auto_unbox = TRUE), "\n", sep = "")
    answer
  }

  # A slip is a doubled last letter in a name, a function's name or a string, or a lost assignment or library() call.
  slips <- function() {
    lines <- gsub("\t", " ", read(file.path(project, script)))
    code <- parse(text = lines, keep.source = TRUE)
    tokens <- utils::getParseData(code)
    typos <- function(kind, token, pattern, quotes) {
      found <- tokens[tokens$token == token & tokens$line1 == tokens$line2 & grepl(pattern, tokens$text), ]
      lapply(seq_len(nrow(found)), function(i) {
        end <- found$col2[i] - quotes
        list(kind = kind, line = found$line1[i], column = end + 1, text = substr(lines[found$line1[i]], end, end))
      })
    }
    spans <- lapply(attr(code, "srcref"), function(at) at[1]:at[3])
    shared <- unlist(spans)[duplicated(unlist(spans))]
    losable <- vapply(seq_along(code), function(i) is.call(code[[i]]) && !any(spans[[i]] %in% shared) &&
      deparse(code[[i]][[1]])[1] %in% c("<-", "=", "library", "require"), NA)
    list(name = typos("name", "SYMBOL", "[A-Za-z0-9]$", 0),
         statement = lapply(spans[losable], function(span) list(kind = "statement", line = min(span), endLine = max(span))),
         string = typos("string", "STR_CONST", "^.[A-Za-z][A-Za-z0-9_.]*.$", 1),
         call = typos("call", "SYMBOL_FUNCTION_CALL", "[A-Za-z0-9]$", 0))
  }

  first <- attempt()
  if (first$outcome$outcome == "ran" && as.integer(args[4]) > 0) {
    for (name in setdiff(first$loaded, "here")) try(suppressMessages(loadNamespace(name)), silent = TRUE) # here() fixes its root as it loads
    pools <- slips()
    set.seed(1)
    kinds <- rep_len(c("name", "statement", "name", "string", "name", "statement", "name", "call"), as.integer(args[4]))
    edits <- lapply(pools[kinds], function(pool) if (length(pool)) pool[[sample.int(length(pool), 1)]])
    for (edit in unique(Filter(Negate(is.null), edits))) attempt(edit)
  }
})
