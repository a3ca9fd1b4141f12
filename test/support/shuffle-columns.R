# Runs program.R on raw.csv, then again with one column shifted at a time, and observes which of its results move.
# A result is a statement `saveRDS(value, "resultN.rds")`. absent.csv and absent.rds hold the same table.
local(envir = new.env(parent = baseenv()), {
  raw <- utils::read.csv("raw.csv")
  statements <- parse("program.R", keep.source = FALSE)
  shipped <- list.files(recursive = TRUE)
  text <- paste(unlist(lapply(grep("[.]R$", setdiff(shipped, "main.R"), value = TRUE), readLines)), collapse = "\n")
  attached <- search()

  # Environments and pointers differ from run to run, and a list that holds itself twice grows without measure.
  bare <- function(value, depth = 6L) {
    if (depth == 0L || is.environment(value) || is.function(value) || is.language(value) || isS4(value)) return(NULL)
    if (inherits(value, c("try-error", "condition"))) return("error")
    if (is.list(value)) lapply(unclass(value), bare, depth - 1L) else if (is.factor(value)) as.character(value) else c(unclass(value))
  }
  caught <- character()
  noting <- function(expr) withCallingHandlers(expr, error = function(error) {
    if (conditionMessage(error) != "no") caught <<- c(caught, conditionMessage(error))
  })
  result_of <- function(statement) {
    if (is.call(statement) && identical(statement[[1]], quote(saveRDS)) && startsWith(c(statement[[3]])[[1]], "result")) statement[[3]]
  }
  results <- lapply(statements, result_of)

  run <- function(table) {
    unlink(setdiff(list.files(recursive = TRUE), shipped))
    rm(list = names(globalenv()), envir = globalenv())
    for (name in grep("^package:", setdiff(search(), attached), value = TRUE, invert = TRUE)) detach(name, character.only = TRUE)
    options(kept = NULL)
    writeLines(c(paste(names(table), collapse = ","), do.call(paste, c(unname(table), sep = ","))), "raw.csv")
    if (grepl("absent.csv", text, fixed = TRUE)) file.copy("raw.csv", "absent.csv")
    if (grepl("absent.rds", text, fixed = TRUE)) saveRDS(table, "absent.rds", compress = FALSE)
    assign("try", function(expr, ...) try(noting(expr), silent = TRUE), globalenv())
    assign("tryCatch", function(expr, ...) tryCatch(noting(expr), ...), globalenv())
    caught <<- character()
    values <- list()
    ended <- tryCatch({
      for (at in seq_along(statements)) {
        if (is.null(results[[at]])) eval(statements[[at]], globalenv())
        else values[[results[[at]]]] <- tryCatch(list(bare(eval(statements[[at]][[2]], globalenv()))), error = function(error) NULL)
      }
      TRUE
    }, error = function(error) FALSE)
    if (ended) list(values = values, caught = caught)
  }

  before <- run(raw)
  told <- names(before$values)
  mentioned <- vapply(names(raw), function(name) grepl(sprintf("\\b%s\\b", name), text), NA)
  for (column in if (length(told)) names(raw)[mentioned]) {
    table <- raw
    table[[column]] <- c(raw[[column]][-1], raw[[column]][1])
    after <- run(table)
    # Lineage is about runs in which the same calls succeed (assumption A35).
    if (is.null(after) || !identical(before$caught, after$caught)) next
    both <- intersect(names(before$values), names(after$values))
    told <- c(told, paste(both, column, ifelse(mapply(identical, before$values[both], after$values[both]), "stays", "moves")))
  }
  getOption("shapeflow.observe")(1L, as.character(told))
})
