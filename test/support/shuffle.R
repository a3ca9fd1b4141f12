# Evaluates a script on the tables `a` and `b`, then again with one of their columns disturbed at a time.
# Prints "statement, column of its value, raw column" for each column that moved; `*` stands for any other value.
local({
  tables <- function() {
    set.seed(1)
    list(
      a = data.frame(id = 1:24, g = rep(c("p", "q", "r"), 8), h = rep(c("u", "v"), each = 12), x = rnorm(24),
                     y = rnorm(24), w = runif(24), m = ifelse(1:24 %% 5 == 0, NA, rnorm(24))),
      b = data.frame(key = 13:30, g = rep(c("q", "r", "s"), each = 6), x = rnorm(18), z = rnorm(18))
    )
  }
  statements <- parse(commandArgs(TRUE)[1])
  # Environments and pointers differ from run to run.
  bare <- function(value) {
    if (is.environment(value) || is.function(value) || is.language(value) || isS4(value)) return(NULL)
    if (is.list(value)) lapply(unclass(value), bare) else if (is.factor(value)) as.character(value) else c(unclass(value))
  }
  run <- function(data, on_error) {
    list2env(data, globalenv())
    lapply(statements, function(statement) {
      set.seed(2)
      tryCatch({
        capture.output(value <- suppressMessages(suppressWarnings(eval(statement, globalenv()))))
        if (is.data.frame(value)) bare(value) else list(`*` = bare(value))
      }, error = on_error)
    })
  }
  run(tables(), stop)
  before <- run(tables(), stop)
  for (table in c("a", "b")) for (column in names(tables()[[table]])) for (replace in c(FALSE, TRUE)) {
    data <- tables()
    data[[table]][[column]] <- sample(data[[table]][[column]], replace = replace)
    after <- run(data, function(error) NULL)
    for (at in seq_along(statements)) if (!is.null(after[[at]])) for (name in names(before[[at]])) {
      if (!identical(before[[at]][[name]], after[[at]][[name]])) cat("moved", at, name, paste0(table, "$", column, "\n"), sep = "\t")
    }
  }
})
