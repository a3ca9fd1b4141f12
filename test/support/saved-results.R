# Runs program.R and tells of its results, which are the calls `saveRDS(value, "resultN.rds")`. A result whose value fails
# is left out, and stops nothing. absent.csv and absent.rds hold the table of raw.csv.
local(envir = new.env(parent = baseenv()), {
  statements <- parse("program.R", keep.source = FALSE)
  shipped <- list.files(recursive = TRUE)
  text <- paste(unlist(lapply(grep("[.]R$", setdiff(shipped, "main.R"), value = TRUE), readLines)), collapse = "\n")
  attached <- search()

  # Gives each result as `keep` has it, or the error at which the program stopped.
  run <- function(keep, standing_in = list()) {
    values <- list()
    rm(list = names(globalenv()), envir = globalenv())
    list2env(standing_in, globalenv())
    assign("saveRDS", envir = globalenv(), function(object, file, ...) {
      if (!startsWith(file, "result")) return(base::saveRDS(object, file, compress = FALSE))
      values[[file]] <<- tryCatch(list(keep(object)), error = function(error) NULL)
    })
    if (grepl("absent.csv", text, fixed = TRUE)) file.copy("raw.csv", "absent.csv")
    if (grepl("absent.rds", text, fixed = TRUE)) saveRDS(utils::read.csv("raw.csv"), "absent.rds", compress = FALSE)
    tryCatch({
      for (statement in statements) eval(statement, globalenv())
      values
    }, error = identity)
  }

  # `deparse()` tells the order of attributes, which `identical()` does not.
  tidied <- function(value, depth = 4L) {
    if (!is.list(value) || depth == 0L || isS4(value)) return(value)
    own <- attributes(value)
    `attributes<-`(lapply(unclass(value), tidied, depth - 1L), own[order(as.character(names(own)))])
  }

  # Each result's file and value, or R's message.
  values <- function() {
    # A query would leave an index on its table.
    options(datatable.auto.index = FALSE)
    after <- run(function(value) {
      if (is.environment(value)) value <- mget(sort(names(value)), value)
      gsub("<pointer: \\w+>", "", paste(trimws(deparse(tidied(value), 500L, nlines = 200L)), collapse = ""))
    })
    if (inherits(after, "error")) c("stopped", paste(conditionMessage(after), collapse = " ")) else rbind(names(after), unlist(after))
  }

  # Environments and pointers differ from run to run, and a list that holds itself twice grows without measure.
  bare <- function(value, depth = 6L) {
    if (depth == 0L || is.environment(value) || is.function(value) || is.language(value) || isS4(value)) return(NULL)
    if (inherits(value, c("try-error", "condition"))) return("error")
    if (is.list(value)) lapply(unclass(value), bare, depth - 1L) else if (is.factor(value)) as.character(value) else c(unclass(value))
  }

  # Runs again with one column of raw.csv shifted at a time: the results' files, then whether each moves with each column.
  shuffles <- function() {
    raw <- utils::read.csv("raw.csv")
    on <- function(table) {
      unlink(setdiff(list.files(recursive = TRUE), shipped))
      for (name in grep("^package:", setdiff(search(), attached), value = TRUE, invert = TRUE)) detach(name, character.only = TRUE)
      options(kept = NULL)
      writeLines(c(paste(names(table), collapse = ","), do.call(paste, c(unname(table), sep = ","))), "raw.csv")
      caught <- character()
      noting <- function(expr) withCallingHandlers(expr, error = function(error) {
        if (conditionMessage(error) != "no") caught <<- c(caught, conditionMessage(error))
      })
      values <- run(bare, list(
        try = function(expr, ...) try(noting(expr), silent = TRUE),
        tryCatch = function(expr, ...) tryCatch(noting(expr), ...)
      ))
      if (!inherits(values, "error")) list(values = values, caught = caught)
    }
    before <- on(raw)
    told <- names(before$values)
    mentioned <- vapply(names(raw), function(name) grepl(sprintf("\\b%s\\b", name), text), NA)
    for (column in if (length(told)) names(raw)[mentioned]) {
      table <- raw
      table[[column]] <- c(raw[[column]][-1], raw[[column]][1])
      after <- on(table)
      # Lineage is about runs in which the same calls succeed (assumption A35).
      if (is.null(after) || !identical(before$caught, after$caught)) next
      both <- intersect(names(before$values), names(after$values))
      told <- c(told, paste(both, column, ifelse(mapply(identical, before$values[both], after$values[both]), "stays", "moves")))
    }
    told
  }

  function(question) getOption("shapeflow.observe")(1L, as.character(get(question)()))
})
