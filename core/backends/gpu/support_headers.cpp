#include "backends/gpu/support_headers.hpp"

#include "support/embedded.hpp"
#include "support/hash.hpp"

#include <map>

namespace gridtune::gpu {

namespace {

using HeaderTexts = std::map<std::string, std::string>;

void addStandIns(HeaderTexts& headers, std::initializer_list<const char*> names, const std::string& text) {
    for (const char* name : names) {
        headers[name] = "#pragma once\n" + text + "\n";
    }
}

void addNvidiaHeaders(HeaderTexts& headers, Dialect dialect) {
    const std::string runtime = "#include <gridtune_nvidia.h>\n";
    addStandIns(headers, {"hip/hip_fp16.h"}, runtime + "#include <cuda_fp16.h>");
    addStandIns(headers, {"hip/hip_bf16.h", "hip/hip_bfloat16.h"},
                runtime + "#include <cuda_bf16.h>\ntypedef __nv_bfloat16 __hip_bfloat16, hip_bfloat16;\n"
                          "typedef __nv_bfloat162 __hip_bfloat162;");
    addStandIns(headers, {"hip/hip_cooperative_groups.h"}, runtime + "#include <cooperative_groups.h>");
    if (dialect == Dialect::Nvcc) {
        addStandIns(headers, {"hipcub/hipcub.hpp"}, runtime + "#include <cub/cub.cuh>\nnamespace hipcub = cub;");
    } else {
        for (const std::string name : {"limits", "type_traits", "utility"}) {
            addStandIns(headers, {name.c_str()},
                        "#include <cuda/std/" + name + ">\nnamespace std { using namespace ::cuda::std; }");
        }
        addStandIns(headers, {"cuda.h", "cuda_runtime.h", "cuda_runtime_api.h", "device_launch_parameters.h"}, runtime);
    }
}

HeaderTexts headersFor(Dialect dialect) {
    constexpr std::string_view resources = "resources/gpu/";
    HeaderTexts headers;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with(resources)) {
            headers[std::string(file.name.substr(resources.size()))] = file.content;
        }
    }
    const std::string standard = "#include <gridtune_standard.h>";
    if (dialect == Dialect::Hiprtc || dialect == Dialect::Nvrtc) {
        addStandIns(headers,
                    {"cassert", "assert.h", "cfloat", "float.h", "climits", "limits.h", "cmath", "math.h", "cstddef",
                     "stddef.h", "cstdint", "stdint.h", "cstdio", "stdio.h", "cstdlib", "stdlib.h", "cstring",
                     "string.h"},
                    standard);
    }
    if (dialect != Dialect::Hipcc) {
        addStandIns(headers,
                    {"hip/hip_runtime.h", "hip/hip_runtime_api.h", "hip/hip_common.h", "hip/hip_vector_types.h",
                     "hip/device_functions.h", "hip/math_functions.h"},
                    dialect == Dialect::Hiprtc ? standard + "\n#include <gridtune_names.h>"
                                               : "#include <gridtune_nvidia.h>");
    }
    if (dialect == Dialect::Hiprtc) {
        addStandIns(headers, {"hip/hip_fp16.h"}, "typedef __half half;\ntypedef __half2 half2;");
    } else if (dialect != Dialect::Hipcc) {
        addNvidiaHeaders(headers, dialect);
    }
    return headers;
}

} // namespace

void writeSupportHeaders(const Path& folder, Dialect dialect) {
    for (const auto& [name, text] : headersFor(dialect)) {
        writeFile(folder / name, text);
    }
}

std::string supportHeadersDigest() {
    std::string all;
    for (const Dialect dialect : {Dialect::Hiprtc, Dialect::Nvrtc, Dialect::Nvcc}) {
        for (const auto& [name, text] : headersFor(dialect)) {
            all += name + '\0' + text + '\0';
        }
    }
    return digestOf(all).substr(0, 8);
}

} // namespace gridtune::gpu
