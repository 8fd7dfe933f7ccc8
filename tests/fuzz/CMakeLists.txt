foreach(first_file IN ITEMS tmx.tmx json.tmj ldtk.ldtk world.world automap.tmx bmp tga aseprite saved_game)
  cmake_path(GET first_file STEM kind)
  cmake_path(GET first_file EXTENSION extension)
  if(extension)
    add_executable(fuzz-${kind} target.c mutator.c automap.c)
    target_compile_definitions(fuzz-${kind} PRIVATE FIRST_FILE="first${extension}")
  elseif(kind STREQUAL saved_game)
    add_executable(fuzz-${kind} saved_game_target.c)
  else()
    add_executable(fuzz-${kind} image_target.c)
  endif()
  target_link_libraries(fuzz-${kind} PRIVATE kilim_test_support)
  if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_FLAGS MATCHES sanitize=address)
    target_compile_options(fuzz-${kind} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz-${kind} PRIVATE -fsanitize=fuzzer)
    # The `sanitize` preset gives libFuzzer no view of the library, so it must be told to keep every seed.
    # Nothing that depends on the clock or on addresses may steer this run.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${kind}/*)
    list(JOIN seeds , seeds)
    add_test(NAME fuzz.${kind} COMMAND fuzz-${kind} -seed_inputs=${seeds} -keep_seed=1 -seed=1 -runs=1000 -max_len=8192
                                       -reduce_inputs=0 -use_cmp=0 -detect_leaks=0 -entropic=0 -malloc_limit_mb=256)
  else()
    # They cannot be linked here, and are declared for clang-tidy's sake.
    set_target_properties(fuzz-${kind} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# Counting the branches of the loops over pixels would slow them, and says little about an input.
if(CMAKE_C_FLAGS MATCHES fuzzer-no-link)
  file(CONFIGURE OUTPUT unsteered.txt CONTENT "src:*/raster/kernels*\n")
  target_compile_options(kilim_objects PRIVATE -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_BINARY_DIR}/unsteered.txt)
endif()
