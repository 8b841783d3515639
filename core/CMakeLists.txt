add_subdirectory(platform)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX /core/platform/)
add_library(rekindle_core STATIC ${core_sources})
target_link_libraries(rekindle_core
  PUBLIC rekindle_platform Qt6::Core Qt6::Network Qt6::Concurrent LibArchive::LibArchive
  PRIVATE ${karchive} yaml-cpp ZLIB::ZLIB)
target_precompile_headers(rekindle_core PRIVATE <QtCore> <filesystem>)
