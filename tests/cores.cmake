# Prints how many processors this process may use, for `./book test`.
include(ProcessorCount)
ProcessorCount(cores)
message("${cores}")
