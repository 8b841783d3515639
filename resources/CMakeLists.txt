# Profiles, patches and resources are built into the programs, under their paths in this repository.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/profiles/* ${PROJECT_SOURCE_DIR}/patches/* ${PROJECT_SOURCE_DIR}/resources/*/*)
list(FILTER embedded EXCLUDE REGEX "\\.(pyc|ts)$")

add_library(rekindle_data OBJECT)
qt_add_resources(rekindle_data data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})
target_link_libraries(rekindle_data PUBLIC Qt6::Core)

qt_add_translation(compiled_translations translations/rekindle_ja.ts OPTIONS -silent)
qt_add_resources(rekindle_data translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
