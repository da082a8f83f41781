find_package(Qt6 REQUIRED COMPONENTS Test)

gridtune_sources(sources support)
list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
add_library(gridtune_test_support STATIC ${sources})
gridtune_unity(gridtune_test_support)
target_include_directories(gridtune_test_support PUBLIC .)
target_link_libraries(gridtune_test_support PUBLIC gridtune_core Qt6::Test)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "GRIDTUNE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";GRIDTUNE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
set(CMAKE_AUTOMOC ON)

# One program for a folder. Each NAME_test.cpp in it is one ctest test, which the program runs when given NAME.
function(gridtune_test_program FOLDER MAIN)
    string(REPLACE "/" "_" program "test_${FOLDER}")
    gridtune_sources(sources ${FOLDER})
    list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
    if(NOT sources)
        return()
    endif()
    add_executable(${program} ${sources} support/${MAIN}_main.cpp)
    gridtune_unity(${program})
    target_compile_options(${program} PRIVATE -O0)
    target_link_libraries(${program} PRIVATE gridtune_test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME)
        string(REPLACE "_test.cpp" "" name "${name}")
        add_test(NAME "${FOLDER}/${name}" COMMAND ${program} ${name})
        set_tests_properties("${FOLDER}/${name}" PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

foreach(area IN ITEMS model support spec run backends formats analysis export store search)
    gridtune_test_program(core/${area} core)
endforeach()
gridtune_test_program(fuzz core)
gridtune_test_program(properties core)
gridtune_test_program(app/cli core)
gridtune_test_program(widgets gui gridtune_widgets)
gridtune_test_program(app/gui gui gridtune_workbench)

# It checks the CPU's timer, which reads long while other tests take the cores.
set_tests_properties(app/cli/selftest PROPERTIES RUN_SERIAL ON)

add_test(NAME translations/check COMMAND "${PROJECT_SOURCE_DIR}/scripts/translations" check)
add_test(NAME translations/script COMMAND python3 -m unittest discover -s ../tests/scripts -p *_test.py
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/scripts")

add_subdirectory(doubles)
if(CUDA_HEADERS) # for cuda_occupancy.h
    target_include_directories(test_core_analysis SYSTEM PRIVATE "${CUDA_HEADERS}")
endif()
add_subdirectory(bench)
