# cmake -B build && cmake --build build && build/main
cmake_minimum_required(VERSION 3.20)
project(example C)

find_program(MEMLOWER memlower REQUIRED)

# Compiles NAME.mlir into a target, whose sources can then include NAME.h.
function(target_mlir target name)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name}.mlir)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(
    OUTPUT ${stem}.o ${stem}.h
    COMMAND ${MEMLOWER} build --c-interface ${source} -o ${stem}.o
    COMMAND ${MEMLOWER} header --c-interface ${source} -o ${stem}.h
    DEPENDS ${source}
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.o ${stem}.h)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE m)
endfunction()

add_executable(main main.c)
target_mlir(main kernels)
