# The files library, the program, and the site's engine that the program carries.

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(FILES REQUIRED IMPORTED_TARGET egl yaml-0.1 libcjson vips pangocairo pangofc fontconfig glu zlib)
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
file(GLOB templates CONFIGURE_DEPENDS src/files/templates/*)
embed(embedded_templates ${templates})

# A second build, by Emscripten, unless another native build has made the site already.
if(HOLM_SITE)
  set(pieces ${HOLM_SITE}/pieces.txt)
  list(TRANSFORM site_files PREPEND ${HOLM_SITE}/)
  list(TRANSFORM editor_files PREPEND ${HOLM_SITE}/)
else()
  include(ExternalProject)
  find_program(EMCMAKE emcmake REQUIRED)
  find_path(cglm_HEADERS cglm/cglm.h REQUIRED)
  find_path(stb_HEADERS stb/stb_perlin.h REQUIRED)
  set(pieces ${PROJECT_BINARY_DIR}/wasm/site/pieces.txt)
  list(TRANSFORM site_files PREPEND ${PROJECT_BINARY_DIR}/wasm/site/)
  list(TRANSFORM editor_files PREPEND ${PROJECT_BINARY_DIR}/wasm/site/)
  # Debian's Emscripten does not find its own optimiser without this.
  set(environment ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
  ExternalProject_Add(
    wasm
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR wasm
    CONFIGURE_COMMAND ${environment} ${EMCMAKE} ${CMAKE_COMMAND} -G Ninja -Dcglm_HEADERS=${cglm_HEADERS}
                      -Dstb_HEADERS=${stb_HEADERS} <SOURCE_DIR>
    BUILD_COMMAND ${environment} ${CMAKE_COMMAND} --build .
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${site_files} ${editor_files} ${pieces}
    INSTALL_COMMAND "")
  add_dependencies(holm_files wasm)
endif()
embed(embedded_engine ${site_files} ${PROJECT_SOURCE_DIR}/web/NOTICES.txt)
embed(embedded_editor ${editor_files})
embed(embedded_pieces ${pieces})

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(holm ${cli_sources})
target_link_libraries(holm PRIVATE holm_files PkgConfig::CLI)

if(HOLM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
