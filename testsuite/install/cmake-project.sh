# CC=cbc-gcc works with CMake, with .cbc sources and a shared library.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_program cmake
cp "$parts"/*.cbc .
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(triangle C)
set_source_files_properties(main.cbc triangle.cbc PROPERTIES LANGUAGE C)
add_library(triangle SHARED triangle.cbc)
add_executable(main main.cbc)
target_link_libraries(main triangle)
END

PATH=$CBC_BUILD:$PATH CC=cbc-gcc cmake -B out -DCMAKE_BUILD_TYPE=Release
cmake --build out
equal 5000050000 "$(run out/main)"
