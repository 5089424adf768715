pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(support STATIC support.c easel.c)
target_link_libraries(support PUBLIC holm_files PkgConfig::CMOCKA)

# Mesa is held to what WebGL 2 has.
set(environment CMOCKA_MESSAGE_OUTPUT=TAP MESA_GLES_VERSION_OVERRIDE=3.0
                # Following thread-local storage can crash the leak checker, with glibc 2.25 and later.
                ASAN_OPTIONS=intercept_tls_get_addr=0
                LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)

file(GLOB suites CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS suites)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endforeach()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source IN LISTS examples)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE holm_files)
endforeach()

file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(source IN LISTS suites)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND node --test --test-reporter=tap ${source})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};EXAMPLES=${CMAKE_CURRENT_BINARY_DIR}" TIMEOUT 600)
endforeach()
