add_executable(rekindle-helper helper_main.cpp)
target_link_libraries(rekindle-helper PRIVATE rekindle_platform)
# It is copied into workspaces, where it must not depend on the libraries of this installation.
target_link_options(rekindle-helper PRIVATE -static-libstdc++ -static-libgcc -s)

add_executable(rekindle wizard_main.cpp)
target_link_libraries(rekindle PRIVATE rekindle_ui rekindle_data)
target_compile_definitions(rekindle PRIVATE REKINDLE_VERSION="${PROJECT_VERSION}")
add_dependencies(rekindle rekindle-helper)
