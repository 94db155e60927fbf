include(CheckCSourceCompiles)
include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

add_library(queens_core OBJECT
  backtrack.c batch_sort.c buffer.c job.c list.c mask.c scout.c search.c symmetry.c trace.c verify.c workers.c
  total.c
  complete/any.c complete/complete.c complete/exact.c complete/greedy.c complete/square_set.c
  count/count.c count/forecast.c count/axes.c count/plan.c count/spread.c count/quarter.c count/unique.c simd/kernels.c)
target_link_libraries(queens_core PRIVATE Threads::Threads)
set(objects $<TARGET_OBJECTS:queens_core>)

# The same kernel sources are compiled for each instruction set. Only these objects get the flags,
# so one binary runs on any processor; simd/kernels.c tests for the same features at run time.
macro(add_kernels set vector_bytes)
  add_library(queens_${set} OBJECT batch_kernel.c count/block_kernel.c count/script.c
              complete/deck.c complete/fill_kernel.c complete/exact_kernel.c)
  target_compile_definitions(queens_${set} PRIVATE
    KERNEL_SET=${set} KERNEL_HEADER="${set}.h" KERNEL_BYTES=${vector_bytes})
  target_compile_options(queens_${set} PRIVATE ${ARGN})
  target_compile_definitions(queens_core PRIVATE QUEENS_HAS_${set})
  list(APPEND objects $<TARGET_OBJECTS:queens_${set}>)
endmacro()

check_c_source_compiles("int main(void) { return __x86_64__; }" QUEENS_X86_64)
check_c_source_compiles("int main(void) { return __AARCH64EL__; }" QUEENS_ARM64)
add_kernels(portable 16)
if(QUEENS_X86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernels(avx2 32 ${avx2})
  add_kernels(avx512 64 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512bitalg
              -mavx512vpopcntdq)
elseif(QUEENS_ARM64)
  add_kernels(neon 16)
endif()

add_library(queens_static STATIC ${objects})
add_library(queens_shared SHARED ${objects})
set_target_properties(queens_static PROPERTIES EXPORT_NAME static)
set_target_properties(queens_shared PROPERTIES EXPORT_NAME queens
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library queens_static queens_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME queens)
  target_link_libraries(${library} PRIVATE Threads::Threads)
  target_include_directories(${library} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
