# Compile-time savings for any PyTorch release. batches.cmake holds the release's lists, which packaging/tuning derives.
# Files are named from the top of the tree. One that this configuration does not compile is passed over.

function(rekindle_index_sources target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  foreach(source IN LISTS sources)
    get_filename_component(source ${source} ABSOLUTE BASE_DIR ${folder})
    set_property(GLOBAL PROPERTY "rekindle ${target} ${source}" TRUE)
  endforeach()
endfunction()

function(rekindle_compiled_sources out target folder)
  set(compiled "")
  foreach(name IN LISTS ARGN)
    get_filename_component(source ${CMAKE_SOURCE_DIR}/${folder}/${name} ABSOLUTE)
    get_property(is_compiled GLOBAL PROPERTY "rekindle ${target} ${source}")
    if(is_compiled)
      list(APPEND compiled ${source})
    endif()
  endforeach()
  set(${out} ${compiled} PARENT_SCOPE)
endfunction()

# Most files spend longer on the same headers and templates than on their own code.
# Under GCC some of them clash with those headers, and the launcher can take only Clang's away again.
function(rekindle_precompile target)
  if(NOT TARGET ${target} OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    return()
  endif()
  foreach(header IN LISTS ARGN)
    target_precompile_headers(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:<${header}$<ANGLE-R>>")
  endforeach()
  # Without a time stamp the header is the same in every workspace, which ccache needs.
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
  get_target_property(own_flags ${target} SOURCES)
  list(FILTER own_flags INCLUDE REGEX "\\.(DEFAULT|AVX2|AVX512)\\.cpp$|\\.cc?$")
  if(own_flags)
    set_source_files_properties(${own_flags} TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

# A member's macros end with it.
function(rekindle_inclusion out source)
  file(STRINGS ${source} lines REGEX "^[ \t]*#[ \t]*(define|undef)[ \t]")
  string(REGEX MATCHALL "#[ \t]*(define|undef)[ \t]+[A-Za-z0-9_]+" macros "${lines}")
  list(TRANSFORM macros REPLACE ".*[ \t]" "")
  list(REMOVE_DUPLICATES macros)
  list(TRANSFORM macros REPLACE ".+" "#pragma push_macro(\"\\0\")\n" OUTPUT_VARIABLE before)
  list(TRANSFORM macros REPLACE ".+" "#pragma pop_macro(\"\\0\")\n" OUTPUT_VARIABLE after)
  # CMake's own unity files hold absolute paths, so ccache would miss them in another workspace.
  file(RELATIVE_PATH way ${CMAKE_BINARY_DIR}/batches ${source})
  string(JOIN "" text ${before} "#include \"${way}\"\n" ${after})
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(rekindle_join out target first)
  set(text "")
  foreach(source ${first} ${ARGN})
    rekindle_inclusion(inclusion ${source})
    string(APPEND text "${inclusion}")
  endforeach()
  file(RELATIVE_PATH name ${CMAKE_SOURCE_DIR} ${first})
  string(REPLACE / - name ${name})
  set(batch ${CMAKE_BINARY_DIR}/batches/${name})
  file(CONFIGURE OUTPUT ${batch} CONTENT "${text}" @ONLY)
  target_sources(${target} PRIVATE ${batch})
  foreach(property COMPILE_FLAGS COMPILE_OPTIONS COMPILE_DEFINITIONS SKIP_PRECOMPILE_HEADERS)
    get_property(value SOURCE ${first} TARGET_DIRECTORY ${target} PROPERTY ${property})
    set_property(SOURCE ${batch} TARGET_DIRECTORY ${target} PROPERTY ${property} ${value})
  endforeach()
  set_source_files_properties(${first} ${ARGN} TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
  set(${out} ${batch} PARENT_SCOPE)
endfunction()

# Compiles the files as one, so that they share the reading of headers and the instances of templates.
# usage: rekindle_batch(TARGET FOLDER [COLD] [OWN_HEADERS] FILE...)
#   COLD leaves them unoptimised, and OWN_HEADERS gives them no precompiled header.
function(rekindle_batch target folder)
  cmake_parse_arguments(arg "COLD;OWN_HEADERS" "" "" ${ARGN})
  rekindle_compiled_sources(unit ${target} ${folder} ${arg_UNPARSED_ARGUMENTS})
  list(LENGTH unit count)
  if(count EQUAL 0)
    return()
  elseif(count GREATER 1)
    rekindle_join(unit ${target} ${unit})
  endif()
  if(arg_OWN_HEADERS)
    set_property(SOURCE ${unit} TARGET_DIRECTORY ${target} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
  endif()
  if(arg_COLD)
    set_property(SOURCE ${unit} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -O0)
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
      # It would refuse the precompiled header for having been made with __OPTIMIZE__.
      set_property(SOURCE ${unit} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -Xclang -fno-validate-pch)
    endif()
  endif()
endfunction()

function(rekindle_tune)
  set(common
    ATen/ATen.h ATen/Dispatch.h ATen/Parallel.h ATen/TensorIterator.h ATen/core/dispatch/Dispatcher.h
    torch/library.h torch/csrc/autograd/function.h torch/csrc/jit/api/module.h torch/csrc/jit/ir/ir.h)
  rekindle_precompile(torch_cpu ${common})
  rekindle_precompile(torch_cuda ${common})
  rekindle_precompile(torch_python torch/csrc/python_headers.h ${common} torch/csrc/Exceptions.h torch/csrc/utils/pybind.h
    torch/csrc/utils/python_arg_parser.h torch/csrc/jit/python/pybind_utils.h)

  foreach(target c10 onnx torch_cpu torch_cuda torch_python)
    if(TARGET ${target})
      rekindle_index_sources(${target})
    endif()
  endforeach()
  include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/batches.cmake)

  # Upstream compiles the library itself with -O2, but leaves this at CMake's -O3.
  target_compile_options(torch_python PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
endfunction()

cmake_language(DEFER CALL rekindle_tune)
