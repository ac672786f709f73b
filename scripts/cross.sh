# Builds the tool's libraries for another platform, once, from the distribution's sources. Source it after common.sh.
# shellcheck shell=bash disable=SC2154 # common.sh sets scratch

# Asks apt for source packages from the mirrors that it has, without changing its settings.
fetch_sources() {
    mkdir -p sources lists/partial
    local file apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/sources"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $file ]] || sed -E 's/^(Types: )?deb( |$)/\1deb-src\2/' "$file" >"sources/${file##*/}"
    done
    "${apt[@]}" update
    "${apt[@]}" source "$@"
}

# cross_libraries PREFIX COMPILER ARCHIVER TOOLCHAIN_FILE [OPTION_FOR_LIBJPEG...]
cross_libraries() (
    local prefix=$1 compiler=$2 archiver=$3
    [[ ! -f $prefix/include/library-licenses.txt ]] || exit 0
    need dpkg-dev nasm

    # library NAME HEADER SOURCE...
    library() {
        mkdir "objects_$1"
        cp "$2" "$prefix/include"
        (cd "objects_$1" && "$compiler" -O2 -I"$prefix/include" -c "${@:3}" && "$archiver" rcs "$prefix/lib/lib$1.a" ./*.o)
    }
    make_scratch
    cd "$scratch" || exit
    mkdir -p "$prefix"/{include,lib}
    fetch_sources giflib libdeflate libjpeg-turbo lodepng
    library gif giflib-*/gif_lib.h "$PWD"/giflib-*/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
    library deflate libdeflate-*/libdeflate.h "$PWD"/libdeflate-*/lib/{,x86/}*.c
    library lodepng lodepng-*/lodepng.h "$PWD"/lodepng-*/lodepng.cpp
    cmake -S libjpeg-turbo-*/ -B jpeg -Wno-dev -G Ninja --toolchain "$4" --install-prefix "$prefix" \
        -D ENABLE_SHARED=OFF -D WITH_TURBOJPEG=OFF "${@:5}"
    cmake --build jpeg --target jpeg-static
    cp jpeg/libjpeg.a "$prefix/lib"
    cp -r jpeg/jconfig.h libjpeg-turbo-*/{jerror,jmorecfg,jpeglib}.h /usr/include/{CLI,stb} "$prefix/include"
    # Written last, so it also marks the work as done.
    {
        echo 'This software is based in part on the work of the Independent JPEG Group. It holds these libraries.'
        tail -n +1 giflib-*/COPYING libdeflate-*/COPYING libjpeg-turbo-*/LICENSE.md lodepng-*/LICENSE /usr/share/doc/libcli11-dev/copyright
    } >licenses && mv licenses "$prefix/include/library-licenses.txt"
) >&2
