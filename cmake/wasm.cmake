# The engine for the browser: holm.wasm, and holm.js with Emscripten's glue bundled in.

# The system's headers cannot be on the path, so the two libraries that are all header get a folder of their own.
foreach(library cglm stb)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
  file(CREATE_LINK ${${library}_HEADERS}/${library} ${PROJECT_BINARY_DIR}/libraries/${library} SYMBOLIC)
endforeach()
target_include_directories(holm_engine SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/libraries)
target_compile_options(holm_engine PUBLIC -Oz -flto -mnontrapping-fptoint -msign-ext)

file(GLOB bridge CONFIGURE_DEPENDS web/*.c)
add_executable(holm_wasm ${bridge})
set_target_properties(holm_wasm PROPERTIES OUTPUT_NAME holm)
target_link_libraries(holm_wasm PRIVATE holm_engine)
target_link_options(
  holm_wasm PRIVATE -Oz -flto --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1
  -sMALLOC=emmalloc -sINITIAL_MEMORY=25165824 -sTOTAL_STACK=524288 -sFILESYSTEM=0 -sENVIRONMENT=web -sMODULARIZE=1 -sEXPORT_ES6=1
  -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString,stringToUTF8 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

# The synthesiser alone, for the AudioWorklet. It is not in the first download, so it is built for speed.
file(GLOB sound_sources CONFIGURE_DEPENDS src/sound/*.c web/worklet/*.c)
add_executable(holm_sound ${sound_sources})
set_target_properties(holm_sound PROPERTIES OUTPUT_NAME holm-sound SUFFIX .wasm)
target_include_directories(holm_sound PRIVATE include src)
target_include_directories(holm_sound SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/libraries)
target_compile_options(holm_sound PRIVATE -O3 -flto)
target_link_options(holm_sound PRIVATE -O3 -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
                    -sINITIAL_MEMORY=1048576 -sTOTAL_STACK=65536)

find_program(ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS web/*.js)
list(APPEND site_files ${editor_files} pieces.txt)
list(TRANSFORM site_files PREPEND site/)
add_custom_command(
  OUTPUT ${site_files}
  COMMAND ${CMAKE_COMMAND} -E copy holm.js modules/holm-wasm.js
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${PROJECT_BINARY_DIR}/modules ${ESBUILD} ${bundles}
          --bundle --minify --format=esm --log-level=warning --outdir=site --external:./holm-*
          "--banner:js=/*! holm. MIT licence; see NOTICES.txt beside this file. */"
  COMMAND ${CMAKE_COMMAND} -E copy holm.wasm holm-sound.wasm site
  COMMAND ${CMAKE_COMMAND} -E copy holm.js holm.mjs
  COMMAND node ${PROJECT_SOURCE_DIR}/scripts/pieces.js holm.wasm holm.mjs site/pieces.txt
  DEPENDS holm_wasm holm_sound ${scripts} scripts/pieces.js
  VERBATIM)
add_custom_target(site ALL DEPENDS ${site_files})
