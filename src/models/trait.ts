/** What readers of code ask of a function without calling it. A package's file gives its functions these. */
export type Trait =
  /** Generic in R, so that a method in the source takes over. */
  | 'dispatches'
  /** `is.list` and `write.table` are no methods of `is` and `write`. */
  | 'only a prefix'
  /** The groups of generics. `Ops` has the first three, and `!`. */
  | 'Arith'
  | 'Compare'
  | 'Logic'
  | 'Math'
  | 'Summary'
  /** Binds or removes variables without an assignment operator. */
  | 'binds'
  /** Binds variables whose names the code need not spell. */
  | 'imports variables'
  | 'sources a script'
  | 'removes variables'
  /** Its first argument is the name of the one variable that it touches. */
  | 'names a variable'
  /** Can tell which variables its own frame has, or hands out an environment that may be that frame. */
  | 'sees its frame'
  | 'sees callers'
  /** With it, a function's `assign`, `load` or `eval` can reach beyond its frame. */
  | 'reaches out'
  /** Calls a function that is given to it, also as a string. */
  | 'calls by name'
  /** Its first argument decides which of the others is evaluated. */
  | 'branches'
  | 'chooses elements'
  | 'leaves function'
  /** An error in its first argument does not stop the run. */
  | 'catches'
  /** Where its value is not used, neither is that of its argument. */
  | 'wraps a statement'
  /** Its value may be one of its arguments. */
  | 'gives an argument'
  /** Its value holds its arguments. */
  | 'collects'
  /** Gives a table's own vector of names, which a change by reference then changes too. */
  | 'shares names'
  | 'counts from one'
  /** Gives one value for a whole column. */
  | 'summarises'
  /** Each of its values depends on the other rows. */
  | 'looks at other rows'
  /** Each argument sees the columns that those before it have defined. */
  | 'defines in turn'
  | 'applies across columns'
  /** Puts the tables of a list on top of each other. */
  | 'stacks a list'
  /** Gives few distinct values, as a key has. */
  | 'rounds'
  /** Gives a factor's codes. */
  | 'converts to numbers'
  | 'makes a factor'
  /** Its branches lose their class. */
  | 'strips classes'
  /** Gives NA, and no error, for what is no number or date. */
  | 'averages'
  /** Nothing reads what its `...` takes. */
  | 'ignores other arguments'
  /** Makes the folder that it writes into. */
  | 'makes folders'
  | 'tests for a file'
  | 'lists files'
  /** Tells their sizes, times or modes. */
  | 'describes files'
  /** Its strings name packages, or repositories on GitHub as `user/repository`. */
  | 'installs packages'
  /** Its first argument names a package that it loads without attaching it. */
  | 'loads a package'
  /** Puts data into a workbook, by reference. */
  | 'fills a workbook'
  | 'saves a workbook'
  /** Sets the seed while its other argument is evaluated. */
  | 'seeds its argument'
  /** Sets the seed until the function around it returns. */
  | 'seeds its frame'
  /** Opens a window or an editor. */
  | 'needs a screen'
  /** It waits, compiles, downloads, starts a program or upsets the session, beyond its effects. The fuzzer leaves it out. */
  | 'unsafe to try'
  /** Without a person, it goes on with an answer of its own. */
  | 'assumes an answer'
  /** One of rstudioapi's functions that work without RStudio. */
  | 'asks for RStudio'
  /** Scripts also give its name to data, so that an undefined one says nothing. */
  | 'named like data'
  /** Stops on a function, so that R's `time` or `date` cannot stand in for a column. */
  | 'takes only data'
  /** The same, of its first argument alone. */
  | 'takes data first'
  | 'takes numbers'
  | 'takes a size second'
  /** Asks whether the variable that its first argument names is there. */
  | 'probes for a name'
  | 'lists variables'
  /** Of a test, it only asks whether or how often that holds. */
  | 'tallies a test'
  /** A summary that is one of the values themselves. */
  | 'picks one value'
  /** As the target of an assignment, it can give a value its class back. */
  | 'sets a class'
  /** Asks whether a member is there. */
  | 'probes for NULL'
  /** Says nothing of the type or the columns of its argument. */
  | 'sees only contents'
  /** An estimator whose coefficients are named after the terms of its formula. */
  | 'names coefficients by terms'
  /** Of a fit or its summary, gives a value whose names or row names are those of the coefficients. */
  | 'lists coefficients'
  /** Its second argument spells equations among the coefficients of its first. */
  | 'tests coefficients'
  | 'names dimensions'
  /** Gives the positions that sort its argument. */
  | 'orders'
  /** Its value has the columns of its fit's data, also those that the fit has not used. */
  | 'gives the data of a fit'
  /** Names a row or column after the code of each argument that has no name. */
  | 'labels by code'
  /** The same, only where that code is a variable. */
  | 'labels by variable'
  /** The code of its arguments gives a plot's axes and legends their titles. */
  | 'maps aesthetics'
  /** Without `xlab`, `ylab` or `main`, the code of its data stands there. */
  | 'titles its x axis'
  | 'titles its y axis'
  | 'titles its plot'
  /** Its formulas name columns that later fits of its package read. */
  | 'sets defaults of fits'
  /** Gives what an earlier call has set for the session. */
  | 'reads a setting'
  | 'builds text'
  /** Gives what R would print for its arguments. */
  | 'captures output'
  /** A string that it is given is only shown to a reader. */
  | 'shows its text'
  | 'builds a path'
  | 'takes a substring'
  | 'finds a position'
  /** Its model says what becomes of the values of columns, or leaves them where they are. Other rows lose them. */
  | 'tracks values'
  /** It keeps every row and cell, in another order. */
  | 'moves values'
  /** It puts no value but NA into a column. */
  | 'keeps some values'
  /** It is meant for numbers, though it may take text without an error. */
  | 'sums up numbers'
  /** Its first argument is compared with the values in its second. */
  | 'tests for values'
  /** The names of its arguments are values of its first. */
  | 'recodes by name'
  /** The values of its arguments are levels of its first. */
  | 'names levels'
  | 'makes a folder'
  /** Given arguments, it changes how later calls behave. */
  | 'sets a default'
  /** A later `dev.off()` ends its file. */
  | 'opens a device'
  /** A device that opens its file only when the first plot starts. */
  | 'opens its file late'
  | 'gives the last plot'
  /** A part of a plot that draws random numbers each time that the plot is rendered. */
  | 'draws when shown'
  /** Takes from a model only what it holds, and evaluates none of its call again. */
  | 'reads only the fit'
  /** In data.table's `[`, it changes the table by reference. */
  | 'updates columns';
