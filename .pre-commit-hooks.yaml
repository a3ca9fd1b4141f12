- id: shapeflow-check
  name: shapeflow check
  description: Finds where R scripts would fail, without running them.
  language: node
  # The whole project, since a change to one script or data file can break another.
  entry: shapeflow check .
  pass_filenames: false
