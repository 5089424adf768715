# The files library, the program, and the site's engine that the program carries.

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(FILES REQUIRED IMPORTED_TARGET egl yaml-0.1 libcjson vips pangocairo zlib)
pkg_check_modules(CLI REQUIRED IMPORTED_TARGET sdl2 libmicrohttpd)
target_link_libraries(holm_engine PUBLIC PkgConfig::GLES m)

function(embed name)
  list(JOIN ARGN "|" files)
  add_custom_command(
    OUTPUT generated/${name}.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILES=${files} -DOUTPUT=generated/${name}.c
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} cmake/embed.cmake
    VERBATIM)
  target_sources(holm_files PRIVATE generated/${name}.c)
endfunction()

file(GLOB files_sources CONFIGURE_DEPENDS src/files/*.c)
add_library(holm_files STATIC ${files_sources})
target_link_libraries(holm_files PUBLIC holm_engine PkgConfig::FILES)
file(GLOB worlds CONFIGURE_DEPENDS worlds/*.yaml)
embed(embedded_worlds ${worlds})

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(holm ${cli_sources})
target_link_libraries(holm PRIVATE holm_files PkgConfig::CLI)
