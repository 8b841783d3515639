file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.cpp)
add_library(rekindle_platform STATIC ${platform_sources})
target_link_libraries(rekindle_platform PUBLIC ${CMAKE_DL_LIBS})

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM core_sources ${platform_sources})
add_library(rekindle_core STATIC ${core_sources})
target_link_libraries(rekindle_core
  PUBLIC rekindle_platform Qt6::Core Qt6::Network Qt6::Concurrent LibArchive::LibArchive
  PRIVATE ${karchive} yaml-cpp ZLIB::ZLIB)
target_precompile_headers(rekindle_core PRIVATE <QtCore> <filesystem>)
