# The package's WebAssembly module, and the half of its TypeScript that is generated from the headers.
find_program(KILIM_PYTHON python3 REQUIRED)
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/src/generated)
file(GLOB generator_inputs CONFIGURE_DEPENDS bindings/*.* parts.json ${PROJECT_SOURCE_DIR}/include/kilim/*.h
                                             ${PROJECT_SOURCE_DIR}/adapters/*/include/kilim/*.h)
add_custom_command(OUTPUT ${generated}/layout.c ${generated}/exports.txt DEPENDS ${generator_inputs}
                   COMMAND ${KILIM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/bindings/write_bindings.py ${generated})

add_executable(kilim-module native/glue.c native/no_zstd_writer.c native/strtod.c ${generated}/layout.c)
target_link_libraries(kilim-module PRIVATE kilim::gl kilim_dependency::zstd)
set_target_properties(kilim-module PROPERTIES
  OUTPUT_NAME kilim SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINK_DEPENDS ${generated}/exports.txt)
target_link_options(kilim-module PRIVATE
  --no-entry -sEXPORTED_FUNCTIONS=@${generated}/exports.txt -sEXPORTED_RUNTIME_METHODS=HEAPU8,GL,addFunction,getWasmTableEntry
  # runtime/module.ts fetches the module, so the script needs none of Emscripten's code for Node.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  # split.js needs the names of the functions, the linker's bitcode, and no two functions merged. Left in the order of
  # their sources, the functions also compress better.
  --emit-symbol-map -Wl,--save-temps
  -sBINARYEN_EXTRA_PASSES=--skip-pass=reorder-functions,--skip-pass=duplicate-function-elimination,--skip-pass=merge-similar-functions
  -Wno-version-check)
