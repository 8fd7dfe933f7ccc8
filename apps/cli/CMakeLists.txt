kilim_add_program(kilim-cli kilim)

set(KILIM_LEAFLET_DIR /usr/share/javascript/leaflet CACHE PATH "Where `kilim tiles` finds leaflet.js when it runs")
pkg_check_modules(CLI_DEPENDENCIES REQUIRED IMPORTED_TARGET libpng yajl)
find_package(GIF 5 REQUIRED)
target_link_libraries(kilim-cli PRIVATE PkgConfig::CLI_DEPENDENCIES GIF::GIF)
target_compile_definitions(kilim-cli PRIVATE KILIM_LEAFLET_DIR="${KILIM_LEAFLET_DIR}")
