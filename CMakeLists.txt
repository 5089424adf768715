cmake_minimum_required(VERSION 3.20)
project(holm VERSION 0.1.0 LANGUAGES C)

option(HOLM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HOLM_TESTS "Build the C tests" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
# Fused multiplies would make growth differ between machines.
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wfloat-conversion -Werror -ffp-contract=off -fno-math-errno)
add_compile_definitions(_XOPEN_SOURCE=700)
if(HOLM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# The engine: the same sources natively and for the browser.
file(GLOB shaders CONFIGURE_DEPENDS src/draw/shaders/*)
add_custom_command(
  OUTPUT generated/shaders.h
  COMMAND ${CMAKE_COMMAND} -DSHADERS=${PROJECT_SOURCE_DIR}/src/draw/shaders -DOUTPUT=generated/shaders.h
          -P ${PROJECT_SOURCE_DIR}/cmake/shaders.cmake
  DEPENDS ${shaders} cmake/shaders.cmake
  VERBATIM)
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/base/*.c src/shape/*.c src/world/*.c src/parts/*.c src/draw/*.c
     src/sound/*.c)
add_library(holm_engine STATIC ${engine_sources} generated/shaders.h)
target_include_directories(holm_engine PUBLIC include src)
target_include_directories(holm_engine SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)

# A site's engine. Each web/holm-*.js is a bundle of its own, which holm.js loads only when it is wanted.
file(GLOB bundles CONFIGURE_DEPENDS web/holm*.js)
list(TRANSFORM bundles REPLACE ".*/" "" OUTPUT_VARIABLE site_files)
list(APPEND site_files holm.wasm holm-sound.wasm)
# `holm edit` serves these too, but no site has them.
set(editor_files holm-editor.js)
list(REMOVE_ITEM site_files ${editor_files})

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
endif()
