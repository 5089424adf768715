# Writes a C file that holds other files, as a list of HolmSiteFile called NAME. A world goes by its name alone.
#   cmake -DNAME=list -DFILES="a|b" -DOUTPUT=file.c -P embed.cmake

set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.txt "text/plain; charset=utf-8")
set(type.wasm "application/wasm")

string(REPLACE "|" ";" FILES "${FILES}")
set(text "#include \"files/embedded.h\"\n")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  get_filename_component(extension "${path}" LAST_EXT)
  string(REGEX REPLACE "\\.yaml$" "" name "${name}")
  string(MAKE_C_IDENTIFIER "bytes_${name}" bytes)
  file(READ "${path}" digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," digits "${digits}")
  string(APPEND text "static const unsigned char ${bytes}[] = {${digits}0};\n")
  string(APPEND rows "{\"${name}\", \"${type${extension}}\", ${bytes}, sizeof ${bytes} - 1},\n")
  string(APPEND names "\"${name}\", ")
endforeach()
file(WRITE "${OUTPUT}" "${text}const HolmSiteFile ${NAME}[] = {\n${rows}{0}};\nconst char *const ${NAME}_names[] = {${names}0};\n")
