# cmake -B build -Dkernpick_DIR="$(kernpick --cmake-dir)" && cmake --build build
# ctest --test-dir build
cmake_minimum_required(VERSION 3.20)
project(kernpick_example LANGUAGES C)

find_package(kernpick 0.1 CONFIG REQUIRED)

add_executable(example main.c)
set_target_properties(example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(example PRIVATE -Wall -Wextra -Wpedantic)
target_link_libraries(example PRIVATE kernpick::kernpick m)

enable_testing()
add_test(NAME empty_the_store COMMAND "${CMAKE_COMMAND}" -E rm -rf store)
add_test(NAME first_run COMMAND example store)
add_test(NAME second_run COMMAND example store)
set_tests_properties(empty_the_store PROPERTIES FIXTURES_SETUP empty)
set_tests_properties(first_run PROPERTIES
  FIXTURES_REQUIRED empty FIXTURES_SETUP tuned PASS_REGULAR_EXPRESSION "All correct, after 3 races")
set_tests_properties(second_run PROPERTIES
  FIXTURES_REQUIRED tuned PASS_REGULAR_EXPRESSION "All correct, after 0 races")
