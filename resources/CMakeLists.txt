# Profiles, patches and resources are built into the programs, under their paths in this repository.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/profiles/* ${PROJECT_SOURCE_DIR}/patches/* ${PROJECT_SOURCE_DIR}/resources/*/*)
list(FILTER embedded EXCLUDE REGEX "\\.(pyc|ts)$")

add_library(rekindle_data OBJECT)
qt_add_resources(rekindle_data data PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})
target_link_libraries(rekindle_data PUBLIC Qt6::Core)
