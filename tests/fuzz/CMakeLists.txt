# The program that libFuzzer drives. In other builds, replay_test.cpp runs the same targets.

gridtune_sources(sources .)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_executable(gridtune-fuzz ${sources})
gridtune_unity(gridtune-fuzz)
target_include_directories(gridtune-fuzz PRIVATE ..)
target_link_libraries(gridtune-fuzz PRIVATE gridtune_core)
target_link_options(gridtune-fuzz PRIVATE -fsanitize=fuzzer)
