<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Data</name>
    <message>
        <source>On this system the package nvidia-driver-470 is a stub that installs 535, which drops this card. Try “sudo apt install nvidia-driver-470-server”, check that it does not bring in 535, and stay on kernel 6.8 or 6.11.</source>
        <translation>このシステムの nvidia-driver-470 は 535 を入れるだけのパッケージで、535 はこのカードに対応していません。「sudo apt install nvidia-driver-470-server」を試し、535 が入らないことを確かめ、カーネルは 6.8 か 6.11 のままにしてください。</translation>
    </message>
    <message>
        <source>Enable the non-free and contrib components, run “sudo apt install linux-headers-amd64 nvidia-tesla-470-driver libnvidia-tesla-470-cuda1”, and restart.</source>
        <translation>non-free と contrib を有効にし、「sudo apt install linux-headers-amd64 nvidia-tesla-470-driver libnvidia-tesla-470-cuda1」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>This Debian has no package of driver %1. Ubuntu 22.04 has one.</source>
        <translation>この Debian にはドライバー %1 のパッケージがありません。Ubuntu 22.04 にはあります。</translation>
    </message>
    <message>
        <source>Run “sudo apt install nvidia-driver-%1” (not the “-open” variant) and restart.</source>
        <translation>「sudo apt install nvidia-driver-%1」（「-open」版ではないもの）を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Run “sudo ubuntu-drivers install” and restart.</source>
        <translation>「sudo ubuntu-drivers install」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Install it from NVIDIA&apos;s driver download page and restart.</source>
        <translation>NVIDIA のドライバーダウンロードページから入れて再起動してください。</translation>
    </message>
    <message>
        <source>Install it from your distribution&apos;s packages and restart.</source>
        <translation>ディストリビューションのパッケージから入れて再起動してください。</translation>
    </message>
    <message>
        <source>The pytorch-sm30-docker project builds it.</source>
        <translation>pytorch-sm30-docker プロジェクトがビルドしています。</translation>
    </message>
    <message>
        <source>A published account built it for a GT 710 on Ubuntu 20.04.</source>
        <translation>Ubuntu 20.04 で GT 710 向けにビルドした記録が公開されています。</translation>
    </message>
    <message>
        <source>It leaves out torch.distributed, oneDNN, MAGMA, quantised CPU inference and Caffe2.</source>
        <translation>torch.distributed、oneDNN、MAGMA、CPU での量子化推論、Caffe2 は含まれません。</translation>
    </message>
    <message>
        <source>Its twin from Debian&apos;s packages shares its compiler, libraries and options.</source>
        <translation>コンパイラー、ライブラリ、オプションは Debian のパッケージから作る版と同じです。</translation>
    </message>
    <message>
        <source>A published account built it for a GT 750M on Ubuntu 22.04.</source>
        <translation>Ubuntu 22.04 で GT 750M 向けにビルドした記録が公開されています。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s makers list these architectures.</source>
        <translation>PyTorch の開発元がこれらのアーキテクチャを挙げています。</translation>
    </message>
    <message>
        <source>It is the makers&apos; own package.</source>
        <translation>開発元の公式パッケージです。</translation>
    </message>
    <message>
        <source>On Kepler its cuDNN is switched off, so convolutions are slower; torch.compile and half-precision matrix products do not work there.</source>
        <translation>Kepler では cuDNN を無効にするため畳み込みが遅くなります。torch.compile と半精度の行列積も使えません。</translation>
    </message>
    <message>
        <source>The card to build for: its number in this computer, its name or its PCI id</source>
        <translation>対象のカード（このコンピューターでの番号、名前、または PCI ID）</translation>
    </message>
    <message>
        <source>Compute capabilities to build for, such as 3.5;5.0</source>
        <translation>対象の Compute Capability（例: 3.5;5.0）</translation>
    </message>
    <message>
        <source>Companion packages, such as torchvision, or none</source>
        <translation>torchvision などの関連パッケージ、または none</translation>
    </message>
    <message>
        <source>Python version</source>
        <translation>Python のバージョン</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN のバージョン</translation>
    </message>
    <message>
        <source>GCC version</source>
        <translation>GCC のバージョン</translation>
    </message>
    <message>
        <source>Debug build</source>
        <translation>デバッグビルド</translation>
    </message>
    <message>
        <source>Folder of an installed CUDA toolkit</source>
        <translation>インストール済みの CUDA Toolkit のフォルダー</translation>
    </message>
    <message>
        <source>More conda-forge packages for the toolchain</source>
        <translation>ツールチェーンに加える conda-forge パッケージ</translation>
    </message>
    <message>
        <source>NVIDIA CUDA Toolkit licence</source>
        <translation>NVIDIA CUDA Toolkit ライセンス</translation>
    </message>
    <message>
        <source>NVIDIA cuDNN licence</source>
        <translation>NVIDIA cuDNN ライセンス</translation>
    </message>
    <message>
        <source>Try the toolchain on a small kernel, cuBLAS and cuDNN</source>
        <translation>小さなカーネル、cuBLAS、cuDNN でツールチェーンを試す</translation>
    </message>
    <message>
        <source>Keep pip from replacing the framework</source>
        <translation>pip がフレームワークを置き換えないようにする</translation>
    </message>
    <message>
        <source>Check that every library has code for the card</source>
        <translation>すべてのライブラリにカード用のコードがあるか調べる</translation>
    </message>
    <message>
        <source>Run the checks</source>
        <translation>動作を確認する</translation>
    </message>
    <message>
        <source>Use the CUDA toolkit in ${option.cuda_home}</source>
        <translation>${option.cuda_home} の CUDA Toolkit を使う</translation>
    </message>
    <message>
        <source>That toolkit is not CUDA ${cuda}.</source>
        <translation>そのツールキットは CUDA ${cuda} ではありません。</translation>
    </message>
    <message>
        <source>Download NVIDIA&apos;s installer for CUDA ${cuda}</source>
        <translation>NVIDIA の CUDA ${cuda} インストーラーをダウンロードする</translation>
    </message>
    <message>
        <source>Install CUDA ${cuda} into the workspace, without its driver</source>
        <translation>CUDA ${cuda} をドライバー抜きでワークスペースに入れる</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer did not leave CUDA ${cuda}.</source>
        <translation>NVIDIA のインストーラーは CUDA ${cuda} を入れませんでした。</translation>
    </message>
    <message>
        <source>Download nvcc 11.2 from Debian 11</source>
        <translation>Debian 11 から nvcc 11.2 をダウンロードする</translation>
    </message>
    <message>
        <source>Arrange Debian&apos;s packages as a CUDA toolkit</source>
        <translation>Debian のパッケージを CUDA Toolkit の形に並べる</translation>
    </message>
    <message>
        <source>Clone ${name} with its submodules</source>
        <translation>${name} をサブモジュールごとクローンする</translation>
    </message>
    <message>
        <source>Download the sources</source>
        <translation>ソースをダウンロードする</translation>
    </message>
    <message>
        <source>Install Python, the compilers and the libraries into the workspace</source>
        <translation>Python、コンパイラー、ライブラリをワークスペースに入れる</translation>
    </message>
    <message>
        <source>Install a quicker memory allocator for the compilers</source>
        <translation>コンパイラー用の高速なメモリアロケーターを入れる</translation>
    </message>
    <message>
        <source>Make the environment that PyTorch will run in</source>
        <translation>PyTorch を動かす環境を作る</translation>
    </message>
    <message>
        <source>Patch PyTorch</source>
        <translation>PyTorch にパッチを当てる</translation>
    </message>
    <message>
        <source>Download ONNX&apos;s source</source>
        <translation>ONNX のソースをダウンロードする</translation>
    </message>
    <message>
        <source>Unpack the small libraries</source>
        <translation>小さなライブラリを展開する</translation>
    </message>
    <message>
        <source>Unpack PyTorch</source>
        <translation>PyTorch を展開する</translation>
    </message>
    <message>
        <source>Configure PyTorch</source>
        <translation>PyTorch を構成する</translation>
    </message>
    <message>
        <source>CMake left CUDA out, so the wheel would not use the card.</source>
        <translation>CMake で CUDA が組み込まれなかったため、wheel はカードを使えません。</translation>
    </message>
    <message>
        <source>CMake left cuDNN out, so convolutions would be slow.</source>
        <translation>CMake で cuDNN が組み込まれなかったため、畳み込みが遅くなります。</translation>
    </message>
    <message>
        <source>Compile PyTorch</source>
        <translation>PyTorch をコンパイルする</translation>
    </message>
    <message>
        <source>Unpack torchvision ${companion.torchvision}</source>
        <translation>torchvision ${companion.torchvision} を展開する</translation>
    </message>
    <message>
        <source>Compile torchvision</source>
        <translation>torchvision をコンパイルする</translation>
    </message>
    <message>
        <source>Make the ${package} wheel independent of the build folder</source>
        <translation>${package} の wheel をビルド用フォルダーから独立させる</translation>
    </message>
    <message>
        <source>Install ${package} into the environment</source>
        <translation>${package} を環境に入れる</translation>
    </message>
    <message>
        <source>Check the wheels&apos; GPU code and glibc</source>
        <translation>wheel の GPU コードと glibc を調べる</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s PyTorch ${version}</source>
        <translation>conda-forge の PyTorch ${version} を入れる</translation>
    </message>
    <message>
        <source>Switch cuDNN off, since it has no code for the card</source>
        <translation>カード用のコードを持たない cuDNN を無効にする</translation>
    </message>
    <message>
        <source>Install the official PyTorch ${version}</source>
        <translation>公式の PyTorch ${version} を入れる</translation>
    </message>
    <message>
        <source>oneDNN (MKLDNN) for quicker convolutions on the CPU</source>
        <translation>CPU の畳み込みを速くする oneDNN (MKLDNN)</translation>
    </message>
    <message>
        <source>Unpack cuDNN ${cudnn}</source>
        <translation>cuDNN ${cudnn} を展開する</translation>
    </message>
    <message>
        <source>Compile torchaudio</source>
        <translation>torchaudio をコンパイルする</translation>
    </message>
    <message>
        <source>The disk, or the temporary folder, is full.</source>
        <translation>ディスクまたは一時フォルダーがいっぱいです。</translation>
    </message>
    <message>
        <source>Free some space, or move the work to a larger disk, and resume.</source>
        <translation>空きを作るか、大きなディスクに移してから再開してください。</translation>
    </message>
    <message>
        <source>Files that are compiled together in one batch declare the same name.</source>
        <translation>まとめてコンパイルされるファイルどうしが、同じ名前を宣言しています。</translation>
    </message>
    <message>
        <source>Take one of them out of the batch. For PyTorch 1.13, the option tuned=no uses no batches.</source>
        <translation>どちらかをまとまりから外してください。PyTorch 1.13 では、オプション tuned=no ならまとめません。</translation>
    </message>
    <message>
        <source>CUDA files are compiled in batches, and this header has no guard against being read twice.</source>
        <translation>CUDA ファイルはまとめてコンパイルされますが、このヘッダーには二重読み込みの防止がありません。</translation>
    </message>
    <message>
        <source>The computer ran out of memory, and the compiler was stopped.</source>
        <translation>メモリが足りなくなり、コンパイラーが止められました。</translation>
    </message>
    <message>
        <source>Close other programs or add swap, and resume with fewer jobs.</source>
        <translation>ほかのプログラムを閉じるかスワップを増やし、並列数を減らして再開してください。</translation>
    </message>
    <message>
        <source>The work needs more video memory than the card has free.</source>
        <translation>カードの空きより多くのビデオメモリが必要です。</translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the card.</source>
        <translation>バッチかモデルを小さくし、カードを使うほかのプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>The open-source nouveau driver holds the card, so NVIDIA&apos;s driver cannot.</source>
        <translation>オープンソースの nouveau ドライバーがカードを使っているため、NVIDIA のドライバーが使えません。</translation>
    </message>
    <message>
        <source>Blacklist nouveau, rebuild the initramfs and restart.</source>
        <translation>nouveau をブラックリストに入れ、initramfs を作り直して再起動してください。</translation>
    </message>
    <message>
        <source>Secure Boot refuses NVIDIA&apos;s kernel module, because the key that signed it is not enrolled.</source>
        <translation>署名に使った鍵が未登録のため、セキュアブートが NVIDIA のカーネルモジュールを拒否しています。</translation>
    </message>
    <message>
        <source>Enrol the key with mokutil and restart, install a signed driver package, or switch Secure Boot off.</source>
        <translation>mokutil で鍵を登録して再起動するか、署名済みのドライバーを入れるか、セキュアブートを無効にしてください。</translation>
    </message>
    <message>
        <source>This driver branch no longer supports the card.</source>
        <translation>この系列のドライバーはこのカードにもう対応していません。</translation>
    </message>
    <message>
        <source>Remove it and install the card&apos;s legacy branch, which is 470 for Kepler, 390 for Fermi and 580 for Maxwell to Volta.</source>
        <translation>削除して、カードに合う旧系列（Kepler は 470、Fermi は 390、Maxwell〜Volta は 580）を入れてください。</translation>
    </message>
    <message>
        <source>The driver in the kernel and the driver&apos;s libraries on disk are different versions.</source>
        <translation>カーネル内のドライバーとディスク上のドライバーライブラリのバージョンが違います。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, remove all NVIDIA drivers and install one.</source>
        <translation>再起動してください。直らなければ NVIDIA のドライバーをすべて削除し、一つだけ入れ直してください。</translation>
    </message>
    <message>
        <source>The driver is older than the CUDA version that the program was built with.</source>
        <translation>プログラムのビルドに使われた CUDA よりドライバーが古すぎます。</translation>
    </message>
    <message>
        <source>Update to the card&apos;s last driver, or choose an older CUDA version.</source>
        <translation>カードが使える最後のドライバーに更新するか、古い CUDA を選んでください。</translation>
    </message>
    <message>
        <source>The driver&apos;s source uses parts of the kernel that this newer kernel no longer has.</source>
        <translation>ドライバーのソースが、この新しいカーネルにはもうない機能を使っています。</translation>
    </message>
    <message>
        <source>Install the last release of the card&apos;s driver branch, or start an older kernel. Install a CUDA toolkit without its driver.</source>
        <translation>カードの系列の最新ドライバーを入れるか、古いカーネルで起動してください。CUDA Toolkit はドライバー抜きで入れてください。</translation>
    </message>
    <message>
        <source>The download needs a login, so a web page was saved in place of the file.</source>
        <translation>ダウンロードにログインが必要なため、ファイルの代わりにウェブページが保存されました。</translation>
    </message>
    <message>
        <source>Sign in with a browser, download the file there, and hand it in.</source>
        <translation>ブラウザーでログインしてダウンロードし、そのファイルを渡してください。</translation>
    </message>
    <message>
        <source>A downloaded file is not the one that the build expects.</source>
        <translation>ダウンロードしたファイルが、ビルドの想定するものと違います。</translation>
    </message>
    <message>
        <source>Download it again, from another mirror if there is one.</source>
        <translation>ダウンロードし直してください。別のミラーがあればそちらを使ってください。</translation>
    </message>
    <message>
        <source>An archive is cut short or damaged.</source>
        <translation>アーカイブが途中で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>A path is longer than the 260 characters that Windows allows.</source>
        <translation>パスが Windows の上限の 260 文字を超えています。</translation>
    </message>
    <message>
        <source>Build in a short folder such as C:\b, and switch on long paths in Windows and in git.</source>
        <translation>C:\b のような短いフォルダーでビルドし、Windows と git で長いパスを有効にしてください。</translation>
    </message>
    <message>
        <source>The source tree lacks its git submodules.</source>
        <translation>ソースツリーに git のサブモジュールがありません。</translation>
    </message>
    <message>
        <source>Run “git submodule update --init --recursive” in a real clone, or take the release archive that includes them.</source>
        <translation>クローンした場所で「git submodule update --init --recursive」を実行するか、サブモジュール入りのリリースアーカイブを使ってください。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s build scripts do not know the architecture that was asked for.</source>
        <translation>指定されたアーキテクチャを PyTorch のビルドスクリプトが知りません。</translation>
    </message>
    <message>
        <source>Set TORCH_CUDA_ARCH_LIST to a value that this PyTorch accepts, or add the card&apos;s capability to its list.</source>
        <translation>TORCH_CUDA_ARCH_LIST をこの PyTorch が受け付ける値にするか、その一覧にカードの値を加えてください。</translation>
    </message>
    <message>
        <source>This CUDA toolkit cannot make code for the architecture that was asked for.</source>
        <translation>この CUDA Toolkit は指定されたアーキテクチャのコードを作れません。</translation>
    </message>
    <message>
        <source>Use a toolkit that covers the card: at most 10.2 for capability 3.0, 11.8 for 3.5, and 12.9 for 5.0 to 7.0.</source>
        <translation>カードに合うツールキットを使ってください。3.0 は 10.2 まで、3.5 は 11.8 まで、5.0〜7.0 は 12.9 までです。</translation>
    </message>
    <message>
        <source>The host compiler is newer than this CUDA toolkit accepts.</source>
        <translation>ホストのコンパイラーが、この CUDA Toolkit には新しすぎます。</translation>
    </message>
    <message>
        <source>Use an older GCC, and point CC, CXX and CUDAHOSTCXX at it.</source>
        <translation>古い GCC を用意し、CC、CXX、CUDAHOSTCXX に指定してください。</translation>
    </message>
    <message>
        <source>This CUDA toolkit does not support this version of Visual C++.</source>
        <translation>この CUDA Toolkit はこのバージョンの Visual C++ に対応していません。</translation>
    </message>
    <message>
        <source>Install an older toolset, and select it with “vcvarsall -vcvars_ver”.</source>
        <translation>古いツールセットを入れ、「vcvarsall -vcvars_ver」で選んでください。</translation>
    </message>
    <message>
        <source>The Visual C++ compiler is not installed, or not on PATH.</source>
        <translation>Visual C++ のコンパイラーが入っていないか、PATH にありません。</translation>
    </message>
    <message>
        <source>Install the C++ build tools, and build from an x64 developer prompt.</source>
        <translation>C++ ビルドツールを入れ、x64 の開発者コマンドプロンプトからビルドしてください。</translation>
    </message>
    <message>
        <source>CMake 4 refuses the old policy versions of the bundled projects.</source>
        <translation>CMake 4 は同梱プロジェクトの古いポリシーを受け付けません。</translation>
    </message>
    <message>
        <source>Use CMake 3, or set CMAKE_POLICY_VERSION_MINIMUM=3.5.</source>
        <translation>CMake 3 を使うか、CMAKE_POLICY_VERSION_MINIMUM=3.5 を設定してください。</translation>
    </message>
    <message>
        <source>CMake is older than the source needs.</source>
        <translation>CMake がこのソースには古すぎます。</translation>
    </message>
    <message>
        <source>Install a newer CMake 3, and put it first on PATH.</source>
        <translation>新しい CMake 3 を入れ、PATH の先頭に置いてください。</translation>
    </message>
    <message>
        <source>This TensorFlow does not accept the installed version of Bazel.</source>
        <translation>この TensorFlow は、入っている Bazel のバージョンを受け付けません。</translation>
    </message>
    <message>
        <source>Use the Bazel that it names, which is 0.26.1 for TensorFlow 1.15.</source>
        <translation>指定された Bazel を使ってください。TensorFlow 1.15 では 0.26.1 です。</translation>
    </message>
    <message>
        <source>The nvcc that was found is from another CUDA version than the one that built PyTorch.</source>
        <translation>見つかった nvcc は、PyTorch をビルドしたものとは別の CUDA のものです。</translation>
    </message>
    <message>
        <source>Point CUDA_HOME at the toolkit that built PyTorch.</source>
        <translation>CUDA_HOME に PyTorch をビルドしたツールキットを指定してください。</translation>
    </message>
    <message>
        <source>This version of cuDNN does not support the card.</source>
        <translation>このバージョンの cuDNN はこのカードに対応していません。</translation>
    </message>
    <message>
        <source>Use an older cuDNN (7.6.5 for capability 3.0, 8.4 for 3.5, 9.10 for 5.0 to 7.0), or switch cuDNN off.</source>
        <translation>古い cuDNN（3.0 は 7.6.5、3.5 は 8.4、5.0〜7.0 は 9.10）を使うか、cuDNN を無効にしてください。</translation>
    </message>
    <message>
        <source>The build cannot find the headers or libraries of cuDNN.</source>
        <translation>cuDNN のヘッダーかライブラリが見つかりません。</translation>
    </message>
    <message>
        <source>Unpack the cuDNN that was made for this toolkit, give the build its path, and configure again.</source>
        <translation>このツールキット用の cuDNN を展開し、そのパスを指定して構成し直してください。</translation>
    </message>
    <message>
        <source>The build did not find the CUDA toolkit, so the result would not use the card.</source>
        <translation>CUDA Toolkit が見つからなかったため、できあがってもカードを使えません。</translation>
    </message>
    <message>
        <source>Set CUDA_HOME and PATH to the toolkit, delete the build folder, and build again.</source>
        <translation>CUDA_HOME と PATH にツールキットを指定し、ビルド用フォルダーを消してビルドし直してください。</translation>
    </message>
    <message>
        <source>Bazel was given a symbolic link to the toolkit or the compiler, so their real headers count as undeclared.</source>
        <translation>Bazel にツールキットかコンパイラーのシンボリックリンクを渡したため、実際のヘッダーが未宣言として扱われています。</translation>
    </message>
    <message>
        <source>Give it the real, versioned folder, and build again.</source>
        <translation>バージョン番号の付いた実際のフォルダーを指定してビルドし直してください。</translation>
    </message>
    <message>
        <source>The old source uses parts of distutils or setuptools that have since been removed.</source>
        <translation>古いソースが、distutils や setuptools の削除済みの機能を使っています。</translation>
    </message>
    <message>
        <source>Use the Python of its time with setuptools 59.5.</source>
        <translation>当時の Python と setuptools 59.5 を使ってください。</translation>
    </message>
    <message>
        <source>Python was started in the source folder, and imported that in place of the installed package.</source>
        <translation>ソースのフォルダーで Python を起動したため、インストール済みのパッケージではなくソースが読み込まれました。</translation>
    </message>
    <message>
        <source>Change to another folder and run it again.</source>
        <translation>別のフォルダーに移って実行し直してください。</translation>
    </message>
    <message>
        <source>The installed protobuf does not fit the code that was generated for this framework.</source>
        <translation>入っている protobuf が、このフレームワークの生成コードと合いません。</translation>
    </message>
    <message>
        <source>For TensorFlow 1.15, install protobuf 3.20 or older.</source>
        <translation>TensorFlow 1.15 には protobuf 3.20 以前を入れてください。</translation>
    </message>
    <message>
        <source>The package was compiled against a NumPy that does not fit the installed one.</source>
        <translation>パッケージのコンパイルに使われた NumPy が、入っている NumPy と合いません。</translation>
    </message>
    <message>
        <source>Install the NumPy that it was built with, which is below 2 for an old PyTorch.</source>
        <translation>ビルドに使われた NumPy（古い PyTorch では 2 未満）を入れてください。</translation>
    </message>
    <message>
        <source>The installed NumPy is newer than the source was written for.</source>
        <translation>入っている NumPy がこのソースには新しすぎます。</translation>
    </message>
    <message>
        <source>Install the NumPy of its time (below 1.19 for TensorFlow 1.15, below 2 up to PyTorch 2.2), and build again.</source>
        <translation>当時の NumPy（TensorFlow 1.15 は 1.19 未満、PyTorch 2.2 までは 2 未満）を入れてビルドし直してください。</translation>
    </message>
    <message>
        <source>torchvision was built against another PyTorch than the one that is installed.</source>
        <translation>torchvision が、入っているものとは別の PyTorch 向けにビルドされています。</translation>
    </message>
    <message>
        <source>Install the torchvision that belongs to this PyTorch, or build it against this one.</source>
        <translation>この PyTorch に対応する torchvision を入れるか、この PyTorch 向けにビルドしてください。</translation>
    </message>
    <message>
        <source>The C++ library that is loaded at run time is older than the one that the build used.</source>
        <translation>実行時に読み込まれる C++ ライブラリが、ビルドに使ったものより古いです。</translation>
    </message>
    <message>
        <source>Update the environment&apos;s libstdc++, or build with the compiler that belongs to it.</source>
        <translation>環境の libstdc++ を更新するか、それに合うコンパイラーでビルドしてください。</translation>
    </message>
    <message>
        <source>The program was built for a newer system than this one.</source>
        <translation>このプログラムは、もっと新しいシステム向けにビルドされています。</translation>
    </message>
    <message>
        <source>Build it for this computer, from its machine file.</source>
        <translation>このコンピューターのマシンファイルを使ってビルドしてください。</translation>
    </message>
    <message>
        <source>CUDA&apos;s run-time libraries are not where programs look for them.</source>
        <translation>CUDA の実行時ライブラリが検索パスにありません。</translation>
    </message>
    <message>
        <source>Install that version of the toolkit, and add its lib64 folder to LD_LIBRARY_PATH.</source>
        <translation>そのバージョンのツールキットを入れ、lib64 フォルダーを LD_LIBRARY_PATH に加えてください。</translation>
    </message>
    <message>
        <source>The program offers this card only PTX, from a toolkit that is newer than the driver.</source>
        <translation>このカード向けには PTX しかなく、それがドライバーより新しいツールキットで作られています。</translation>
    </message>
    <message>
        <source>Build with machine code for the card, or with a toolkit that is no newer than the driver.</source>
        <translation>カード用の機械語を含めるか、ドライバーより新しくないツールキットでビルドしてください。</translation>
    </message>
    <message>
        <source>The installed package holds no GPU code for this card.</source>
        <translation>入っているパッケージに、このカード用の GPU コードがありません。</translation>
    </message>
    <message>
        <source>Choose a row that has code for the card&apos;s compute capability, or build one.</source>
        <translation>カードの Compute Capability に合う組み合わせを選ぶか、ビルドしてください。</translation>
    </message>
    <message>
        <source>The program uses instructions, usually AVX, that this processor does not have.</source>
        <translation>このプロセッサーにない命令（多くは AVX）をプログラムが使っています。</translation>
    </message>
    <message>
        <source>Build for this processor, from its machine file.</source>
        <translation>このコンピューターのマシンファイルを使い、このプロセッサー向けにビルドしてください。</translation>
    </message>
    <message>
        <source>The code uses a GPU instruction that this card does not have.</source>
        <translation>このカードにない GPU 命令をコードが使っています。</translation>
    </message>
    <message>
        <source>Patch in a fallback for it, or switch off the part that uses it, such as NCCL or Caffe2.</source>
        <translation>代わりの処理をパッチで加えるか、NCCL や Caffe2 など該当する部分を無効にしてください。</translation>
    </message>
    <message>
        <source>The system&apos;s C library headers are newer than this nvcc can read.</source>
        <translation>システムの C ライブラリのヘッダーが、この nvcc には新しすぎます。</translation>
    </message>
    <message>
        <source>Build against an older system root, such as conda-forge&apos;s, or patch the toolkit&apos;s header.</source>
        <translation>conda-forge などの古い sysroot でビルドするか、ツールキットのヘッダーにパッチを当ててください。</translation>
    </message>
    <message>
        <source>This nvcc cannot read the C++ library of this GCC.</source>
        <translation>この nvcc はこの GCC の C++ ライブラリを読めません。</translation>
    </message>
    <message>
        <source>Use GCC 9 or 10 as the host compiler, or a newer CUDA.</source>
        <translation>ホストのコンパイラーに GCC 9 か 10 を使うか、新しい CUDA を使ってください。</translation>
    </message>
    <message>
        <source>The bundled gRPC defines gettid, which glibc has also declared since 2.30.</source>
        <translation>同梱の gRPC が gettid を定義していますが、glibc も 2.30 から同じ名前を宣言しています。</translation>
    </message>
    <message>
        <source>Patch gRPC to give its gettid another name.</source>
        <translation>gRPC にパッチを当てて gettid の名前を変えてください。</translation>
    </message>
    <message>
        <source>The GNU assembler refuses a form of the NEON “mov” that only Clang accepts.</source>
        <translation>Clang だけが受け付ける書き方の NEON「mov」を、GNU アセンブラーが拒否しています。</translation>
    </message>
    <message>
        <source>Change .4s to .16b in those lines, or build with Clang.</source>
        <translation>該当する行の .4s を .16b に変えるか、Clang でビルドしてください。</translation>
    </message>
    <message>
        <source>The extension uses an interface that this PyTorch has removed.</source>
        <translation>この PyTorch では削除されたインターフェースを拡張が使っています。</translation>
    </message>
    <message>
        <source>Port it to ATen and cpp_extension, or build it against an older PyTorch.</source>
        <translation>ATen と cpp_extension に移植するか、古い PyTorch 向けにビルドしてください。</translation>
    </message>
    <message>
        <source>The old source leaves out a standard header that newer compilers no longer bring in by themselves.</source>
        <translation>新しいコンパイラーでは自動で読み込まれない標準ヘッダーを、古いソースが省いています。</translation>
    </message>
    <message>
        <source>Add the missing include, such as &lt;limits&gt; or &lt;cstdint&gt;, or use an older GCC.</source>
        <translation>&lt;limits&gt; や &lt;cstdint&gt; など足りない include を加えるか、古い GCC を使ってください。</translation>
    </message>
    <message>
        <source>The library grew past 2 GB, usually from many GPU architectures or from debug data.</source>
        <translation>ライブラリが 2 GB を超えました。多くは GPU アーキテクチャの数かデバッグ情報が原因です。</translation>
    </message>
    <message>
        <source>Build for the card&apos;s own architecture alone, without debug information.</source>
        <translation>カードのアーキテクチャだけを対象に、デバッグ情報なしでビルドしてください。</translation>
    </message>
    <message>
        <source>The 64-bit atomic operations are in libatomic here, and it is not linked.</source>
        <translation>この環境では 64 ビットのアトミック演算に libatomic が必要ですが、リンクされていません。</translation>
    </message>
    <message>
        <source>Link with -latomic, or use a newer protobuf.</source>
        <translation>-latomic を付けてリンクするか、新しい protobuf を使ってください。</translation>
    </message>
    <message>
        <source>A patch was written for other source code than this.</source>
        <translation>パッチがこのソースコードに合いません。</translation>
    </message>
    <message>
        <source>Check that the source is the pinned release. If the patch is your own, make it again against that.</source>
        <translation>ソースが指定のリリースか確かめてください。自作のパッチなら、そのリリースに合わせて作り直してください。</translation>
    </message>
    <message>
        <source>This row takes its files from Debian, and this system has no Debian mirror.</source>
        <translation>この組み合わせは Debian からファイルを取得しますが、このシステムには Debian のミラーがありません。</translation>
    </message>
    <message>
        <source>Choose the row that is made from the makers&apos; own files, or start Rekindle with --debian-mirror.</source>
        <translation>開発元のファイルから作る組み合わせを選ぶか、--debian-mirror を付けて Rekindle を起動してください。</translation>
    </message>
    <message>
        <source>A file can be had only from a kind of source that was ruled out.</source>
        <translation>必要なファイルが、除外した入手元にしかありません。</translation>
    </message>
    <message>
        <source>Allow that source, or download the file yourself and hand it in.</source>
        <translation>その入手元を許可するか、自分でダウンロードして渡してください。</translation>
    </message>
    <message>
        <source>conda-forge has no set of packages that meets all the requirements.</source>
        <translation>すべての条件を満たすパッケージの組み合わせが conda-forge にありません。</translation>
    </message>
    <message>
        <source>Take back a changed Python, compiler or extra package, or choose another row.</source>
        <translation>変更した Python、コンパイラー、追加パッケージを元に戻すか、別の組み合わせを選んでください。</translation>
    </message>
    <message>
        <source>This compiler warns of something, and the project treats warnings as errors.</source>
        <translation>コンパイラーが警告を出し、プロジェクトがそれをエラーとして扱っています。</translation>
    </message>
    <message>
        <source>Add -Wno-error for that warning, or use an older compiler.</source>
        <translation>その警告に -Wno-error を付けるか、古いコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>A library is missing from the link, or is of another version than its headers.</source>
        <translation>リンクするライブラリが足りないか、ヘッダーとバージョンが違います。</translation>
    </message>
    <message>
        <source>Add or correct the library that defines the symbol, and build again from clean.</source>
        <translation>そのシンボルを持つライブラリを加えるか直し、最初からビルドし直してください。</translation>
    </message>
    <message>
        <source>A Python package that the build or the program imports is not installed.</source>
        <translation>ビルドやプログラムが読み込む Python パッケージが入っていません。</translation>
    </message>
    <message>
        <source>Install that package into the Python that runs it.</source>
        <translation>実行に使う Python にそのパッケージを入れてください。</translation>
    </message>
    <message>
        <source>A file could not be downloaded from any of its addresses.</source>
        <translation>どのアドレスからもファイルをダウンロードできませんでした。</translation>
    </message>
    <message>
        <source>Check the connection and resume. If the file has moved, get it elsewhere and hand it in.</source>
        <translation>接続を確かめて再開してください。ファイルが移動していたら、ほかで入手して渡してください。</translation>
    </message>
    <message>
        <source>Every CPU kernel is compiled again for AVX2 and for AVX-512. This lets the build skip those that the computer cannot run.</source>
        <translation>CPU カーネルは AVX2 用と AVX-512 用にもコンパイルされます。このパッチで、対象のコンピューターが実行できないものを省きます。</translation>
    </message>
    <message>
        <source>torchvision and every other extension would stop with &quot;Unknown CUDA arch (3.0)&quot;.</source>
        <translation>torchvision などの拡張が「Unknown CUDA arch (3.0)」で止まってしまいます。</translation>
    </message>
    <message>
        <source>The build looks for fp16.h in /usr/include, but here it is in the workspace.</source>
        <translation>ビルドは fp16.h を /usr/include で探しますが、ここではワークスペースにあります。</translation>
    </message>
    <message>
        <source>The kernels that PyTorch writes at run time read memory with __ldg, which capability 3.0 does not have.</source>
        <translation>PyTorch が実行時に生成するカーネルは __ldg でメモリを読みますが、Compute Capability 3.0 にはこの命令がありません。</translation>
    </message>
    <message>
        <source>Only Caffe2 uses foxi, and Debian&apos;s source archive does not hold it.</source>
        <translation>foxi を使うのは Caffe2 だけで、Debian のソースアーカイブには含まれていません。</translation>
    </message>
    <message>
        <source>Debian&apos;s source archive has empty submodule folders, and setup.py would try to fill them with git.</source>
        <translation>Debian のソースアーカイブはサブモジュールのフォルダーが空で、setup.py が git で埋めようとします。</translation>
    </message>
    <message>
        <source>Debian 11&apos;s cpuinfo cannot ask about bfloat16 on ARM, which a PC does not have anyway.</source>
        <translation>Debian 11 の cpuinfo は ARM の bfloat16 を調べられません。PC には関係のない機能です。</translation>
    </message>
    <message>
        <source>PyTorch loads</source>
        <translation>PyTorch の読み込み</translation>
    </message>
    <message>
        <source>A small network trains on the CPU</source>
        <translation>CPU での小さなネットワークの学習</translation>
    </message>
    <message>
        <source>torchvision works on the CPU</source>
        <translation>CPU での torchvision</translation>
    </message>
    <message>
        <source>It was built for the card</source>
        <translation>カード向けにビルドされている</translation>
    </message>
    <message>
        <source>Video memory after start-up</source>
        <translation>起動後のビデオメモリ</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>行列積</translation>
    </message>
    <message>
        <source>Convolution, forward and backward</source>
        <translation>畳み込み（順伝播と逆伝播）</translation>
    </message>
    <message>
        <source>Sum and maximum</source>
        <translation>合計と最大値</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>ソート</translation>
    </message>
    <message>
        <source>Fused TorchScript kernel</source>
        <translation>TorchScript の融合カーネル</translation>
    </message>
    <message>
        <source>Kernel compiled at run time</source>
        <translation>実行時にコンパイルされるカーネル</translation>
    </message>
    <message>
        <source>torchvision works on the card</source>
        <translation>カードでの torchvision</translation>
    </message>
    <message>
        <source>A small network trains on the card</source>
        <translation>カードでの小さなネットワークの学習</translation>
    </message>
    <message>
        <source>Speed beside the CPU</source>
        <translation>CPU との速度比較</translation>
    </message>
    <message>
        <source>A library from a package is of another version than the submodule that the source was written for.</source>
        <translation>パッケージのライブラリが、ソースの想定するサブモジュールとは別のバージョンです。</translation>
    </message>
    <message>
        <source>Use the release archive with its own submodules, or the library&apos;s version of that time.</source>
        <translation>サブモジュール入りのリリースアーカイブか、当時のバージョンのライブラリを使ってください。</translation>
    </message>
    <message>
        <source>A file defines something that the precompiled header has already brought in.</source>
        <translation>プリコンパイル済みヘッダーにすでにあるものを、ファイルが重ねて定義しています。</translation>
    </message>
    <message>
        <source>Compile that file without the precompiled header.</source>
        <translation>そのファイルはプリコンパイル済みヘッダーなしでコンパイルしてください。</translation>
    </message>
    <message>
        <source>It uses the system&apos;s own compiler and Python, which you have to install first.</source>
        <translation>システムのコンパイラーと Python を使うので、先に入れておいてください。</translation>
    </message>
    <message>
        <source>A published account timed this build.</source>
        <translation>このビルドの所要時間を測った記録が公開されています。</translation>
    </message>
    <message>
        <source>What to make</source>
        <translation>作るもの</translation>
    </message>
    <message>
        <source>Generate PyTorch&apos;s sources</source>
        <translation>PyTorch のソースを生成する</translation>
    </message>
    <message>
        <source>Pack PyTorch&apos;s sources</source>
        <translation>PyTorch のソースをアーカイブにする</translation>
    </message>
    <message>
        <source>Link the source tree into the environment</source>
        <translation>ソースツリーを環境にリンクする</translation>
    </message>
    <message>
        <source>Build PyTorch&apos;s documentation</source>
        <translation>PyTorch のドキュメントを作る</translation>
    </message>
    <message>
        <source>Copy CUDA&apos;s libraries into the environment</source>
        <translation>CUDA のライブラリを環境にコピーする</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>Check the system&apos;s tools, and make a Python environment for the build</source>
        <translation>システムのツールを確かめ、ビルド用の Python 環境を作る</translation>
    </message>
    <message>
        <source>This recipe uses the system&apos;s own tools. Install those that the log calls missing.</source>
        <translation>このレシピはシステムのツールを使います。ログに missing と出たものを入れてください。</translation>
    </message>
    <message>
        <source>It trains on the CPU, and has not run on such a card.</source>
        <translation>CPU での学習は確認済みですが、該当するカードでは未実行です。</translation>
    </message>
    <message>
        <source>Let Bazel download what ${name} needs</source>
        <translation>${name} に必要なものを Bazel でダウンロード</translation>
    </message>
    <message>
        <source>Compile ${name}</source>
        <translation>${name} をコンパイル</translation>
    </message>
    <message>
        <source>Install the packages that the bundle was built with</source>
        <translation>バンドルのビルドに使われたパッケージをインストール</translation>
    </message>
    <message>
        <source>Take the bundle&apos;s wheels</source>
        <translation>バンドルから wheel を取り出す</translation>
    </message>
    <message>
        <source>Install the wheels into the environment</source>
        <translation>wheel を環境にインストール</translation>
    </message>
    <message>
        <source>Install what NVIDIA&apos;s installer needs</source>
        <translation>NVIDIA のインストーラーに必要なものをインストール</translation>
    </message>
    <message>
        <source>Install the compiler that goes with this PyTorch</source>
        <translation>この PyTorch に合うコンパイラーをインストール</translation>
    </message>
    <message>
        <source>Compile the extension for ${sm}</source>
        <translation>拡張を ${sm} 向けにコンパイル</translation>
    </message>
    <message>
        <source>Check the extension&apos;s GPU code and glibc</source>
        <translation>拡張の GPU コードと glibc を検査</translation>
    </message>
    <message>
        <source>Install the extension into the environment</source>
        <translation>拡張を環境にインストール</translation>
    </message>
    <message>
        <source>Run the extension&apos;s tests</source>
        <translation>拡張のテストを実行</translation>
    </message>
    <message>
        <source>Helper computers, such as 192.168.1.20/4</source>
        <translation>手伝うコンピューター（例: 192.168.1.20/4）</translation>
    </message>
    <message>
        <source>Fetch distcc</source>
        <translation>distcc を取得</translation>
    </message>
    <message>
        <source>Compile for ${option.allow}, at ${option.listen}:${option.port}, until you press Ctrl-C</source>
        <translation>Ctrl-C を押すまで ${option.listen}:${option.port} で ${option.allow} のためにコンパイル</translation>
    </message>
    <message>
        <source>Lean: no bfloat16 or complex arithmetic on the card</source>
        <translation>軽量版: カード上の bfloat16 と複素数の演算を省く</translation>
    </message>
    <message>
        <source>Quicker compile, with Clang and precompiled headers</source>
        <translation>Clang とプリコンパイル済みヘッダーでコンパイルを短縮</translation>
    </message>
    <message>
        <source>Install Python, CUDA&apos;s libraries and cuDNN</source>
        <translation>Python、CUDA のライブラリ、cuDNN をインストール</translation>
    </message>
    <message>
        <source>Install the official TensorFlow ${version}</source>
        <translation>公式の TensorFlow ${version} をインストール</translation>
    </message>
    <message>
        <source>Put Bazel 0.26.1 into the workspace</source>
        <translation>Bazel 0.26.1 をワークスペースに配置</translation>
    </message>
    <message>
        <source>Unpack TensorFlow</source>
        <translation>TensorFlow を展開</translation>
    </message>
    <message>
        <source>Configure TensorFlow</source>
        <translation>TensorFlow を構成</translation>
    </message>
    <message>
        <source>TensorFlow did not find CUDA, cuDNN or NCCL.</source>
        <translation>TensorFlow は CUDA、cuDNN、NCCL のいずれかを見つけられませんでした。</translation>
    </message>
    <message>
        <source>Pack TensorFlow as a wheel</source>
        <translation>TensorFlow を wheel にまとめる</translation>
    </message>
    <message>
        <source>Install TensorFlow into the environment</source>
        <translation>TensorFlow を環境にインストール</translation>
    </message>
    <message>
        <source>Make the environment that the framework will run in</source>
        <translation>フレームワークを動かす環境を作成</translation>
    </message>
    <message>
        <source>Install Python and the build tools into the workspace</source>
        <translation>Python とビルドツールをワークスペースにインストール</translation>
    </message>
    <message>
        <source>Find Visual Studio, and try it with nvcc on a small kernel</source>
        <translation>Visual Studio を探し、nvcc とともに小さなカーネルで試す</translation>
    </message>
    <message>
        <source>Install torch into the environment</source>
        <translation>torch を環境にインストール</translation>
    </message>
    <message>
        <source>Make import libraries for PyTorch&apos;s DLLs</source>
        <translation>PyTorch の DLL のインポートライブラリを作成</translation>
    </message>
    <message>
        <source>It computes on the CPU, and has not run on such a card.</source>
        <translation>CPU では計算できますが、この種類のカードでは未実行です。</translation>
    </message>
    <message>
        <source>It leaves out XLA, NCCL, TensorRT and the cloud file systems.</source>
        <translation>XLA、NCCL、TensorRT、クラウドのファイルシステムは含みません。</translation>
    </message>
    <message>
        <source>NVIDIA wrote its fork for CUDA 12.1, so this may need patches that Rekindle does not have.</source>
        <translation>NVIDIA のフォークは CUDA 12.1 向けなので、Rekindle にないパッチが必要かもしれません。</translation>
    </message>
    <message>
        <source>It is built from a branch of NVIDIA&apos;s fork, which no digest pins. It leaves out XLA, TensorRT and the cloud file systems.</source>
        <translation>NVIDIA のフォークのブランチからビルドします。ダイジェストでは固定されていません。XLA、TensorRT、クラウドのファイルシステムは含みません。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s instructions build its fork with this toolkit.</source>
        <translation>NVIDIA の手順は、このツールキットでフォークをビルドしています。</translation>
    </message>
    <message>
        <source>The framework sees the card</source>
        <translation>フレームワークがカードを認識する</translation>
    </message>
    <message>
        <source>TensorFlow loads</source>
        <translation>TensorFlow を読み込める</translation>
    </message>
    <message>
        <source>5 × 6 on the CPU</source>
        <translation>CPU で 5 × 6</translation>
    </message>
    <message>
        <source>Convolution on the CPU</source>
        <translation>CPU で畳み込み</translation>
    </message>
    <message>
        <source>5 × 6 on the card</source>
        <translation>カードで 5 × 6</translation>
    </message>
    <message>
        <source>Convolution on the card</source>
        <translation>カードで畳み込み</translation>
    </message>
    <message>
        <source>The extension loads</source>
        <translation>拡張を読み込める</translation>
    </message>
    <message>
        <source>Debian&apos;s fmt 9 no longer formats straight into a buffer.</source>
        <translation>Debian の fmt 9 は、バッファーへ直接書式化する呼び方を受け付けません。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>the package has no data.tar</source>
        <translation>パッケージに data.tar がありません</translation>
    </message>
    <message>
        <source>it holds more than the limit of 2,000,000 entries</source>
        <translation>項目数が上限の 2,000,000 を超えています</translation>
    </message>
    <message>
        <source>%1 is a web page, such as a login page, and not an archive.</source>
        <translation>%1 はログインページなどのウェブページで、アーカイブではありません。</translation>
    </message>
    <message>
        <source>Cannot read the archive %1: %2.</source>
        <translation>アーカイブを読み込めません（%1）: %2。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 は上限の %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 は壊れています: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>フォルダー %1 を作れません: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2: %3</source>
        <translation>%1 を %2 に移動できません: %3</translation>
    </message>
    <message>
        <source>expected keys with values.</source>
        <translation>キーと値の組が必要です。</translation>
    </message>
    <message>
        <source>a value is needed.</source>
        <translation>値が必要です。</translation>
    </message>
    <message>
        <source>expected a single value.</source>
        <translation>値は一つだけにしてください。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの整数ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 11.2.</source>
        <translation>「%1」は 11.2 のようなバージョンではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a range of versions such as 10.2..11.8.</source>
        <translation>「%1」は 10.2..11.8 のようなバージョンの範囲ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a compute capability such as 3.5 or sm_35.</source>
        <translation>「%1」は 3.5 や sm_35 のような Compute Capability ではありません。</translation>
    </message>
    <message>
        <source>unknown key.</source>
        <translation>不明なキーです。</translation>
    </message>
    <message>
        <source>this file was written for a newer Rekindle; this one reads format %1.</source>
        <translation>このファイルは新しい Rekindle 用です。このバージョンが読めるのは形式 %1 です。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」のことですか？</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translation>%1 以前</translation>
    </message>
    <message>
        <source>%1 or newer</source>
        <translation>%1 以降</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>an alias refers to the value that contains it.</source>
        <translation>エイリアスが自分を含む値を参照しています。</translation>
    </message>
    <message>
        <source>the file holds more than the limit of 100,000 values.</source>
        <translation>値の数が上限の 100,000 を超えています。</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of 64.</source>
        <translation>入れ子の深さが上限の 64 を超えています。</translation>
    </message>
    <message>
        <source>this key is given twice.</source>
        <translation>このキーが重複しています。</translation>
    </message>
    <message>
        <source>this line is indented with a tab; YAML needs spaces.</source>
        <translation>この行はタブで字下げされています。YAML ではスペースを使ってください。</translation>
    </message>
    <message>
        <source>a quote was opened and is still not closed here.</source>
        <translation>引用符がここまで閉じられていません。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 はテキストファイルではありません。</translation>
    </message>
    <message>
        <source>a second document starts here; a file holds one.</source>
        <translation>ここから二つ目の文書が始まっています。文書はファイルに一つだけです。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>“%1” may hold only letters, digits and . _ + -</source>
        <translation>「%1」に使えるのは英数字と . _ + - だけです</translation>
    </message>
    <message>
        <source>expected 64 hexadecimal digits, or the word “unknown”.</source>
        <translation>16 進数 64 桁、または「unknown」が必要です。</translation>
    </message>
    <message>
        <source>There is no folder of profiles at %1.</source>
        <translation>%1 にプロファイルのフォルダーがありません。</translation>
    </message>
    <message>
        <source>an action is needed: %1.</source>
        <translation>アクションが必要です: %1。</translation>
    </message>
    <message>
        <source>Rekindle has no rule for this error.</source>
        <translation>このエラーに当てはまる規則は Rekindle にありません。</translation>
    </message>
    <message>
        <source>%1 is compressed. Unpack it and give the log itself.</source>
        <translation>%1 は圧縮されています。展開してログそのものを指定してください。</translation>
    </message>
    <message>
        <source>the file is cut short or damaged.</source>
        <translation>ファイルが途中で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>%1 is not a library, a program or a wheel.</source>
        <translation>%1 はライブラリでもプログラムでも wheel でもありません。</translation>
    </message>
    <message>
        <source>The NVIDIA driver did not answer in time. Restart the computer and try again.</source>
        <translation>NVIDIA のドライバーが時間内に応答しませんでした。再起動してからやり直してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed when it was asked about the card. Reinstall the driver.</source>
        <translation>カードの情報を尋ねたところ、NVIDIA のドライバーが異常終了しました。ドライバーを入れ直してください。</translation>
    </message>
    <message>
        <source>The libcuda that was loaded is the CUDA toolkit&apos;s stub, not the driver&apos;s. Take the toolkit&apos;s “stubs” folder out of LD_LIBRARY_PATH.</source>
        <translation>読み込まれた libcuda はドライバーのものではなく、CUDA Toolkit のスタブです。「stubs」フォルダーを LD_LIBRARY_PATH から外してください。</translation>
    </message>
    <message>
        <source>The driver in the kernel and its libraries are different versions (a mismatch), which is usual after an update. Restart the computer.</source>
        <translation>カーネル内のドライバーとライブラリのバージョンが一致しません。更新の直後によく起こります。再起動してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not start CUDA (error %1). Restart the computer; if that does not help, reinstall the driver.</source>
        <translation>NVIDIA のドライバーが CUDA を開始できませんでした（エラー %1）。再起動し、直らなければドライバーを入れ直してください。</translation>
    </message>
    <message>
        <source>The NVIDIA device %1 is older than Fermi, or newer than Rekindle&apos;s list.</source>
        <translation>NVIDIA のデバイス %1 は Fermi より古いか、Rekindle の一覧より新しいものです。</translation>
    </message>
    <message>
        <source>The open-source nouveau driver holds the card, and it has no CUDA. NVIDIA&apos;s driver packages switch it off.</source>
        <translation>オープンソースの nouveau ドライバーがカードを使っていますが、CUDA には対応していません。NVIDIA のドライバーパッケージを入れると無効になります。</translation>
    </message>
    <message>
        <source>No NVIDIA driver with CUDA is installed (libcuda.so.1 was not found).</source>
        <translation>CUDA に対応した NVIDIA のドライバーが入っていません（libcuda.so.1 がありません）。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but does not see the card. Restart the computer.</source>
        <translation>NVIDIA のドライバーは入っていますが、カードを認識していません。再起動してください。</translation>
    </message>
    <message>
        <source>Secure Boot is on, and refuses an NVIDIA module whose key is not enrolled. Enrol the key with “sudo mokutil --import”, or switch Secure Boot off.</source>
        <translation>セキュアブートが有効で、鍵が未登録の NVIDIA モジュールは拒否されます。「sudo mokutil --import」で鍵を登録するか、セキュアブートを無効にしてください。</translation>
    </message>
    <message>
        <source>This MacBook Pro&apos;s NVIDIA GPU, if it has one, is switched off. Undo any setting that forces the Intel GPU (vga_switcheroo, gpu-power-prefs), and restart.</source>
        <translation>この MacBook Pro に NVIDIA の GPU があるなら、電源が切れています。Intel の GPU を強制する設定（vga_switcheroo、gpu-power-prefs）を戻して再起動してください。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (libcuda.so.1 was not found), and no NVIDIA card shows on the PCI bus.</source>
        <translation>NVIDIA のドライバーが入っておらず（libcuda.so.1 がありません）、PCI バスにも NVIDIA のカードが見当たりません。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but it finds no card. Check that the card is seated and powered.</source>
        <translation>NVIDIA のドライバーは入っていますが、カードが見つかりません。カードの取り付けと電源を確かめてください。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダー %1 がありません。</translation>
    </message>
    <message>
        <source>The PyTorch in %1 has no GPU code, so it uses the CPU alone.</source>
        <translation>%1 の PyTorch には GPU コードがなく、CPU だけを使います。</translation>
    </message>
    <message>
        <source>The PyTorch in %1 cannot use the %2: its %3 has no code for that card. Rekindle sets up another beside it, and leaves this one alone.</source>
        <translation>%1 の PyTorch は %2 を使えません。%3 にこのカードのコードがないためです。Rekindle はこれには触れず、別の PyTorch を用意します。</translation>
    </message>
    <message>
        <source>The PyTorch in %1 already has code for this card.</source>
        <translation>%1 の PyTorch には、すでにこのカードのコードがあります。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>“%1” is not the name of a conda-forge package.</source>
        <translation>「%1」は conda-forge のパッケージ名ではありません。</translation>
    </message>
    <message>
        <source>no profile holds “%1”.</source>
        <translation>「%1」はどのプロファイルにもありません。</translation>
    </message>
    <message>
        <source>Very roughly %1 (%2 to %3), %4 to download, %5 of disk.</source>
        <translation>ごく大まかに %1（%2〜%3）、ダウンロード %4、ディスク %5。</translation>
    </message>
    <message>
        <source>About %1 (%2 to %3), %4 to download, %5 of disk.</source>
        <translation>約 %1（%2〜%3）、ダウンロード %4、ディスク %5。</translation>
    </message>
    <message>
        <source>the recipe “%1” uses itself.</source>
        <translation>レシピ「%1」が自分自身を使っています。</translation>
    </message>
    <message>
        <source>two steps are called “%1”.</source>
        <translation>「%1」という手順が二つあります。</translation>
    </message>
    <message>
        <source>no earlier step is called “%1”.</source>
        <translation>これより前に「%1」という手順はありません。</translation>
    </message>
    <message>
        <source>The row %1 names the recipe “%2”, which no profile holds.</source>
        <translation>組み合わせ %1 のレシピ「%2」は、どのプロファイルにもありません。</translation>
    </message>
    <message>
        <source>Running this accepts the %1: %2</source>
        <translation>実行すると %1 に同意したことになります: %2</translation>
    </message>
    <message>
        <source>a “${” is not closed.</source>
        <translation>「${」が閉じられていません。</translation>
    </message>
    <message>
        <source>the variables in “%1” refer to each other without end.</source>
        <translation>「%1」の変数が循環しています。</translation>
    </message>
    <message>
        <source>there is no variable “%1”.</source>
        <translation>変数「%1」はありません。</translation>
    </message>
    <message>
        <source>the header lacks the column “%1”.</source>
        <translation>見出しに列「%1」がありません。</translation>
    </message>
    <message>
        <source>expected a start, a later end, a peak and an output.</source>
        <translation>開始、それ以降の終了、ピーク、出力が必要です。</translation>
    </message>
    <message>
        <source>%1 is too large for a zip. Save the summary and the plain log instead.</source>
        <translation>%1 は zip には大きすぎます。要約とログを別々に保存してください。</translation>
    </message>
    <message>
        <source>No job has been started in %1.</source>
        <translation>%1 で開始されたジョブはありません。</translation>
    </message>
    <message>
        <source>%1: a card of the %2 generation (compute capability %3).</source>
        <translation>%1: %2 世代のカード（Compute Capability %3）です。</translation>
    </message>
    <message>
        <source>%1: a card of the %2 generation (compute capability %3) with %4 GB of video memory.</source>
        <translation>%1: %2 世代のカード（Compute Capability %3）、ビデオメモリは %4 GB です。</translation>
    </message>
    <message>
        <source>%1, %2 threads, %3 GB of memory.</source>
        <translation>%1、%2 スレッド、メモリ %3 GB。</translation>
    </message>
    <message>
        <source>NVIDIA driver %1.</source>
        <translation>NVIDIA ドライバー %1。</translation>
    </message>
    <message>
        <source>NVIDIA driver %1 (its “CUDA %2” is the driver&apos;s own level, not a toolkit that you need).</source>
        <translation>NVIDIA ドライバー %1（「CUDA %2」はドライバー自身の水準で、必要なツールキットのことではありません）。</translation>
    </message>
    <message>
        <source>This card works with the current NVIDIA driver.</source>
        <translation>このカードは現行の NVIDIA ドライバーで動きます。</translation>
    </message>
    <message>
        <source>This card needs NVIDIA driver %1; later ones do not support it.</source>
        <translation>このカードには NVIDIA ドライバー %1 が必要です。それより新しいものは対応していません。</translation>
    </message>
    <message>
        <source>The %1 is too old for PyTorch and TensorFlow: no version of cuDNN ever ran on it. They can still use the CPU, which is probably faster than this card.</source>
        <translation>%1 は PyTorch と TensorFlow には古すぎます。対応する cuDNN がありません。CPU でなら使え、おそらくこのカードより高速です。</translation>
    </message>
    <message>
        <source>It is compiled on this computer, and uses the CPU alone.</source>
        <translation>このコンピューターでコンパイルします。CPU だけを使います。</translation>
    </message>
    <message>
        <source>It is ready-made, and uses the CPU alone.</source>
        <translation>ビルド済みです。CPU だけを使います。</translation>
    </message>
    <message>
        <source>It is compiled on this computer, with code for exactly your card.</source>
        <translation>お使いのカード専用のコードを、このコンピューターでコンパイルします。</translation>
    </message>
    <message>
        <source>A ready-made package holds code for your card, so nothing has to be compiled.</source>
        <translation>ビルド済みのパッケージにカードのコードがあるので、コンパイルは不要です。</translation>
    </message>
    <message>
        <source>Built: this recipe was run to the end and its result audited.</source>
        <translation>実行済み: このレシピは最後まで実行され、結果も検査されています。</translation>
    </message>
    <message>
        <source>Reported: others say that this combination works, but this recipe has not been run.</source>
        <translation>報告あり: この組み合わせは動くと報告されていますが、このレシピは未実行です。</translation>
    </message>
    <message>
        <source>Untried: the rules allow it, but this recipe has not been run for your card and options.</source>
        <translation>未確認: 規則の上では可能ですが、このカードとオプションでは未実行です。</translation>
    </message>
    <message>
        <source>No profile knows version %1. The known versions are %2.</source>
        <translation>バージョン %1 はどのプロファイルにもありません。既知のバージョン: %2。</translation>
    </message>
    <message>
        <source>This recipe is locked to GCC %1.</source>
        <translation>このレシピは GCC %1 に固定されています。</translation>
    </message>
    <message>
        <source>This recipe is for %1, and the computer is %2.</source>
        <translation>このレシピは %1 用ですが、このコンピューターは %2 です。</translation>
    </message>
    <message>
        <source>This package needs glibc %1, and the system has %2.</source>
        <translation>このパッケージには glibc %1 が必要ですが、システムは %2 です。</translation>
    </message>
    <message>
        <source>No profile has a cuDNN archive for CUDA %1.</source>
        <translation>CUDA %1 用の cuDNN アーカイブはどのプロファイルにもありません。</translation>
    </message>
    <message>
        <source>This recipe is locked to cuDNN %1.</source>
        <translation>このレシピは cuDNN %1 に固定されています。</translation>
    </message>
    <message>
        <source>No profile has an archive of cuDNN %1 for CUDA %2.</source>
        <translation>CUDA %2 用の cuDNN %1 のアーカイブはどのプロファイルにもありません。</translation>
    </message>
    <message>
        <source>%1 is for an NVIDIA card, and none was found. Give a machine file, or the option “card” or “architectures”.</source>
        <translation>%1 は NVIDIA のカード用ですが、カードが見つかりません。マシンファイルか、オプションの「card」または「architectures」を指定してください。</translation>
    </message>
    <message>
        <source>There is no row “%1”.</source>
        <translation>「%1」という組み合わせはありません。</translation>
    </message>
    <message>
        <source>%1 with CUDA %2</source>
        <translation>%1（CUDA %2）</translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <translation>%1（CPU 版）</translation>
    </message>
    <message>
        <source>No card is called “%1”. Give a name such as “GTX 780”, or a PCI id such as 10de:128b.</source>
        <translation>「%1」というカードはありません。「GTX 780」のような名前か、10de:128b のような PCI ID を指定してください。</translation>
    </message>
    <message>
        <source>“%1” was sold with different chips. Give its PCI id, which “lspci -nn” shows: %2.</source>
        <translation>「%1」にはチップの違う製品があります。「lspci -nn」で分かる PCI ID を指定してください: %2。</translation>
    </message>
    <message>
        <source>There is no option “%1”. The options are: %2.</source>
        <translation>オプション「%1」はありません。使えるオプション: %2。</translation>
    </message>
    <message>
        <source>No profile knows CUDA %1. The known versions are %2.</source>
        <translation>CUDA %1 はどのプロファイルにもありません。既知のバージョン: %2。</translation>
    </message>
    <message>
        <source>CUDA for macOS ended with version 10.2 on macOS 10.13. Install Linux on this Mac to use the card, or use the CPU.</source>
        <translation>macOS 用の CUDA は、macOS 10.13 の 10.2 が最後です。カードを使うにはこの Mac に Linux を入れてください。CPU でも使えます。</translation>
    </message>
    <message>
        <source>No CUDA version that Rekindle knows makes code for compute capability %1.</source>
        <translation>Rekindle が知るどの CUDA も、Compute Capability %1 のコードを作れません。</translation>
    </message>
    <message>
        <source>CUDA %1 no longer makes code for this card (%2, compute capability %3). The last version that does is CUDA %4.</source>
        <translation>CUDA %1 はこのカード（%2、Compute Capability %3）のコードをもう作れません。作れる最後のバージョンは CUDA %4 です。</translation>
    </message>
    <message>
        <source>CUDA %1 is older than this card (%2, compute capability %3), which needs CUDA %4 or newer.</source>
        <translation>CUDA %1 はこのカード（%2、Compute Capability %3）より古いものです。CUDA %4 以降が必要です。</translation>
    </message>
    <message>
        <source>This package holds code for compute capabilities %1, and the card&apos;s is %2. A build from source can add it where the CUDA version allows.</source>
        <translation>このパッケージのコードは Compute Capability %1 用で、カードは %2 です。CUDA が対応していれば、ソースからのビルドで加えられます。</translation>
    </message>
    <message>
        <source>Driver %1 no longer supports this card. Install driver %2, the last branch that does.</source>
        <translation>ドライバー %1 はこのカードにもう対応していません。対応する最後の系列の %2 を入れてください。</translation>
    </message>
    <message>
        <source>Driver %1 is older than this card. Install driver %2 or newer.</source>
        <translation>ドライバー %1 はこのカードより古いものです。%2 以降を入れてください。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer, and this one is %3.</source>
        <translation>CUDA %1 にはドライバー %2 以降が必要ですが、今は %3 です。</translation>
    </message>
    <message>
        <source>It runs up to CUDA %1.</source>
        <translation>動くのは CUDA %1 までです。</translation>
    </message>
    <message>
        <source>%1 builds with CUDA %2, not with %3.</source>
        <translation>%1 をビルドできるのは CUDA %2 で、%3 ではできません。</translation>
    </message>
    <message>
        <source>cuDNN %1 would do.</source>
        <translation>cuDNN %1 なら使えます。</translation>
    </message>
    <message>
        <source>There is no cuDNN %1 for CUDA %2.</source>
        <translation>CUDA %2 用の cuDNN %1 はありません。</translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2 needs compute capability %3, and the card&apos;s is %4.</source>
        <translation>CUDA %2 用の cuDNN %1 には Compute Capability %3 が必要ですが、カードは %4 です。</translation>
    </message>
    <message>
        <source>%1 builds with cuDNN %2, not with %3.</source>
        <translation>%1 をビルドできるのは cuDNN %2 で、%3 ではできません。</translation>
    </message>
    <message>
        <source>CUDA %1 accepts GCC %2, not %3.</source>
        <translation>CUDA %1 が受け付けるのは GCC %2 で、%3 は使えません。</translation>
    </message>
    <message>
        <source>%1 needs GCC %2, not %3.</source>
        <translation>%1 には GCC %2 が必要で、%3 は使えません。</translation>
    </message>
    <message>
        <source>%1 is for Python %2 here, not %3.</source>
        <translation>この %1 は Python %2 用で、%3 は使えません。</translation>
    </message>
    <message>
        <source>This plan is for %1 on %2, so it cannot run on this computer.</source>
        <translation>この計画は %2 の %1 用なので、このコンピューターでは実行できません。</translation>
    </message>
    <message>
        <source>This plan has no step of the kind “%1”.</source>
        <translation>この計画に「%1」という種類の手順はありません。</translation>
    </message>
    <message>
        <source>The job needs %1 of disk space in %2, and %3 is free. Free %4, or choose another folder.</source>
        <translation>%2 に %1 のディスク容量が必要ですが、空きは %3 です。%4 空けるか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>One file of this build needs %1 of memory, and this computer has %2 with its swap. Add swap, or build on another computer.</source>
        <translation>このビルドには %1 のメモリを使うファイルがありますが、このコンピューターはスワップを含めて %2 です。スワップを増やすか、別のコンピューターでビルドしてください。</translation>
    </message>
    <message>
        <source>The disk is nearly full. Free %1 and the job goes on by itself.</source>
        <translation>ディスクがほぼいっぱいです。%1 空けると自動で再開します。</translation>
    </message>
    <message>
        <source>A build is running</source>
        <translation>ビルドを実行中です</translation>
    </message>
    <message>
        <source>Resume with GCC %1</source>
        <translation>GCC %1 で再開</translation>
    </message>
    <message>
        <source>Download again and resume</source>
        <translation>ダウンロードし直して再開</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Resume with fewer jobs (%1)</source>
        <translation>並列数を %1 に減らして再開</translation>
    </message>
    <message>
        <source>Install %1 and resume</source>
        <translation>%1 を入れて再開</translation>
    </message>
    <message>
        <source>Install the toolchain again and resume</source>
        <translation>ツールチェーンを入れ直して再開</translation>
    </message>
    <message>
        <source>%1 is not a Rekindle workspace, and a job would overwrite its “%2”. Choose an empty folder.</source>
        <translation>%1 は Rekindle のワークスペースではなく、ジョブが「%2」を上書きしてしまいます。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Cannot write in %1. Is the disk full?</source>
        <translation>%1 に書き込めません。ディスクがいっぱいではありませんか？</translation>
    </message>
    <message>
        <source>Another Rekindle (process %1) is working in %2.</source>
        <translation>別の Rekindle（プロセス %1）が %2 で作業中です。</translation>
    </message>
    <message>
        <source>The frameworks&apos; build scripts cannot work in a path that holds “%1”, as %2 does. Choose a folder such as %3.</source>
        <translation>フレームワークのビルドスクリプトは、%2 のように「%1」を含むパスでは動きません。%3 のようなフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not a Rekindle workspace, so nothing in it was removed.</source>
        <translation>%1 は Rekindle のワークスペースではないので、何も削除していません。</translation>
    </message>
    <message>
        <source>%1 has no code for %2; it holds %3.</source>
        <translation>%1 には %2 用のコードがありません。含まれるのは %3 です。</translation>
    </message>
    <message>
        <source>%1 needs glibc %2, and the computer has %3.</source>
        <translation>%1 には glibc %2 が必要ですが、コンピューターは %3 です。</translation>
    </message>
    <message>
        <source>There is no %1 with GPU code: CUDA was left out.</source>
        <translation>GPU コードを持つ %1 がありません。CUDA が組み込まれなかったようです。</translation>
    </message>
    <message>
        <source>The newest glibc that any file needs is %1.</source>
        <translation>必要な glibc のうち最も新しいものは %1 です。</translation>
    </message>
    <message>
        <source>Known, and not used: %1</source>
        <translation>既知の問題（使われません）: %1</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation>「%1」はミラーの URL ではありません。</translation>
    </message>
    <message>
        <source>this change lies outside the lines that its hunk counts.</source>
        <translation>この変更はハンクの行数の外にあります。</translation>
    </message>
    <message>
        <source>this is not a unified diff.</source>
        <translation>unified 形式の diff ではありません。</translation>
    </message>
    <message>
        <source>expected a path such as b/setup.py, inside the source tree.</source>
        <translation>b/setup.py のような、ソースツリー内のパスが必要です。</translation>
    </message>
    <message>
        <source>the patch ends in the middle of a hunk.</source>
        <translation>パッチがハンクの途中で終わっています。</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to %2 at line %3: “%4” is not there.</source>
        <translation>%2 の %3 行目にパッチ %1 を適用できません。「%4」がありません。</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to %2 at line %3: “%4” is in several other places.</source>
        <translation>%2 の %3 行目にパッチ %1 を適用できません。「%4」がほかの複数の場所にあります。</translation>
    </message>
    <message>
        <source>The cached copy of %1 is damaged, so it is fetched again.</source>
        <translation>キャッシュの %1 が壊れているため、取得し直します。</translation>
    </message>
    <message>
        <source>No digest is published for %1. This workspace will now insist on SHA-256 %2.</source>
        <translation>%1 のダイジェストは公開されていません。このワークスペースでは以後 SHA-256 %2 を求めます。</translation>
    </message>
    <message>
        <source>Fetching %1 from %2</source>
        <translation>%2 から %1 を取得しています</translation>
    </message>
    <message>
        <source>none of its origins is among the allowed sources (%1)</source>
        <translation>許可された入手元（%1）のどれにもありません</translation>
    </message>
    <message>
        <source>Could not fetch %1: %2. If you have the file, put it in %3.</source>
        <translation>%1 を取得できませんでした: %2。ファイルをお持ちなら %3 に置いてください。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>そのファイルはありません</translation>
    </message>
    <message>
        <source>The part from earlier does not fit the rest, so the download starts over.</source>
        <translation>前回の途中までの内容が続きと合わないため、最初からダウンロードします。</translation>
    </message>
    <message>
        <source>it is a web page, such as a login page, and not the file</source>
        <translation>目的のファイルではなく、ログインページなどのウェブページです</translation>
    </message>
    <message>
        <source>checksum mismatch: its SHA-256 is %1, not %2</source>
        <translation>チェックサムが一致しません。SHA-256 が %2 ではなく %1 です</translation>
    </message>
    <message>
        <source>By its checksum, %1 is none of the files that this plan needs: %2.</source>
        <translation>チェックサムによると、%1 はこの計画に必要なファイルのどれでもありません: %2。</translation>
    </message>
    <message>
        <source>the server sent the wrong part of the file</source>
        <translation>サーバーがファイルの違う部分を返しました</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>サーバーの応答は HTTP %1 でした</translation>
    </message>
    <message>
        <source>the transfer stalled and timed out</source>
        <translation>転送が止まり、時間切れになりました</translation>
    </message>
    <message>
        <source>Trying again in %1: %2</source>
        <translation>再試行まで %1: %2</translation>
    </message>
    <message>
        <source>apt knows no Debian mirror on this computer. Name one with --debian-mirror, or take the row that is made from the makers&apos; own files</source>
        <translation>このコンピューターの apt には Debian のミラーが登録されていません。--debian-mirror で指定するか、開発元のファイルから作る組み合わせを選んでください</translation>
    </message>
    <message>
        <source>%1 leads out of the source tree, so it is not patched.</source>
        <translation>%1 はソースツリーの外を指しているため、パッチを当てません。</translation>
    </message>
    <message>
        <source>Patch %1: %2</source>
        <translation>パッチ %1: %2</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to %2: the file is already there.</source>
        <translation>%2 にパッチ %1 を適用できません。ファイルがすでにあります。</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to %2: there is no such file.</source>
        <translation>%2 にパッチ %1 を適用できません。ファイルがありません。</translation>
    </message>
    <message>
        <source>The recipe would change %1, which is not Rekindle&apos;s part of the workspace.</source>
        <translation>レシピが %1 を変更しようとしましたが、そこは Rekindle の管理する場所ではありません。</translation>
    </message>
    <message>
        <source>%1 cannot be had from the allowed sources (%2). If you have the file, put it in %3.</source>
        <translation>%1 は許可された入手元（%2）からは取得できません。ファイルをお持ちなら %3 に置いてください。</translation>
    </message>
    <message>
        <source>The step “%1” needs the source “%2”, which is not among the allowed ones (%3).</source>
        <translation>手順「%1」には入手元「%2」が必要ですが、許可された入手元（%3）に含まれていません。</translation>
    </message>
    <message>
        <source>Cannot start %1 in %2: %3</source>
        <translation>%2 で %1 を起動できません: %3</translation>
    </message>
    <message>
        <source>%1 ended with exit status %2.</source>
        <translation>%1 は終了ステータス %2 で終わりました。</translation>
    </message>
    <message>
        <source>Not run, because the card is not in this computer: %1</source>
        <translation>カードがこのコンピューターにないため実行しません: %1</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 に %2 がありません。</translation>
    </message>
    <message>
        <source>%1 holds “%2”, which lies outside its folder. Nothing was unpacked.</source>
        <translation>%1 にはフォルダーの外を指す「%2」があります。何も展開していません。</translation>
    </message>
    <message>
        <source>%1 holds a name that cannot be read.</source>
        <translation>%1 に読めない名前があります。</translation>
    </message>
    <message>
        <source>%1 does not fit on the disk: No space left on device.</source>
        <translation>%1 はディスクに入りません: デバイスに空き領域がありません。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1 を展開できません: %2</translation>
    </message>
    <message>
        <source>Unpacking %1 into %2</source>
        <translation>%1 を %2 に展開しています</translation>
    </message>
    <message>
        <source>The checks broke off with exit status %1. %2</source>
        <translation>動作確認が終了ステータス %1 で中断しました。%2</translation>
    </message>
    <message>
        <source>The check “%1” failed: %2</source>
        <translation>確認「%1」に失敗しました: %2</translation>
    </message>
    <message>
        <source>Search the web for the error&apos;s line, or attach the bug report to an issue.</source>
        <translation>エラーの行をウェブで検索するか、バグレポートを Issue に添付してください。</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON (%1).</source>
        <translation>YAML や JSON として正しくありません（%1）。</translation>
    </message>
    <message>
        <source>There are no tests at %1.</source>
        <translation>%1 にテストがありません。</translation>
    </message>
    <message>
        <source>%1 was not made by Rekindle, or it is damaged.</source>
        <translation>%1 は Rekindle が作ったものではないか、壊れています。</translation>
    </message>
    <message>
        <source>%1 is ready-made, so there is nothing to carry. Choose it on the other computer.</source>
        <translation>%1 は既製なので、運ぶものはありません。もう一方のコンピューターで選んでください。</translation>
    </message>
    <message>
        <source>%1 holds no finished build with wheels and a conda environment.</source>
        <translation>%1 には、wheel と conda 環境のそろった完了済みのビルドがありません。</translation>
    </message>
    <message>
        <source>“%1” does not belong in a bundle.</source>
        <translation>「%1」はバンドルに入るはずのない値です。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>%1 is not a bundle: it holds no build.</source>
        <translation>%1 はバンドルではありません。ビルドが入っていません。</translation>
    </message>
    <message>
        <source>Installing a bundle runs its maker&apos;s code on this computer, with your rights.</source>
        <translation>バンドルをインストールすると、作成者のコードがあなたの権限でこのコンピューター上で実行されます。</translation>
    </message>
    <message>
        <source>The extension&apos;s folder and the workspace must not hold one another.</source>
        <translation>拡張のフォルダーとワークスペースは、一方が他方を含んではいけません。</translation>
    </message>
    <message>
        <source>%1 holds neither a setup.py nor a .cu file.</source>
        <translation>%1 には setup.py も .cu ファイルもありません。</translation>
    </message>
    <message>
        <source>%1 holds no finished PyTorch. Finish its job, or name a Python that has one.</source>
        <translation>%1 には完成した PyTorch がありません。ジョブを完了するか、PyTorch のある Python を指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 はプログラムではありません。</translation>
    </message>
    <message>
        <source>%1 cannot import PyTorch: %2</source>
        <translation>%1 は PyTorch を読み込めません: %2</translation>
    </message>
    <message>
        <source>For another system, name its Python, its PyTorch&apos;s version and its CUDA.</source>
        <translation>別のシステム向けには、その Python、PyTorch のバージョン、CUDA を指定してください。</translation>
    </message>
    <message>
        <source>%1 holds the compilers of its own PyTorch. For another Python, choose another workspace.</source>
        <translation>%1 には、そこでビルドした PyTorch のコンパイラーがあります。別の Python には別のワークスペースを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose a new folder for the example.</source>
        <translation>%1 は空ではありません。サンプル用に新しいフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Rekindle cannot install CUDA %1. Name an installed toolkit with the option “cuda_home”.</source>
        <translation>Rekindle は CUDA %1 をインストールできません。オプション「cuda_home」でインストール済みのツールキットを指定してください。</translation>
    </message>
    <message>
        <source>Extensions for PyTorch before 1.0 can be built on Windows only.</source>
        <translation>1.0 より前の PyTorch の拡張は、Windows でのみビルドできます。</translation>
    </message>
    <message>
        <source>“%1” is not a helper&apos;s address, such as 192.168.1.20 or 192.168.1.20:3632/8.</source>
        <translation>「%1」は 192.168.1.20 や 192.168.1.20:3632/8 のようなアドレスではありません。</translation>
    </message>
    <message>
        <source>This package needs a processor with %1.</source>
        <translation>このパッケージには %1 に対応したプロセッサーが必要です。</translation>
    </message>
    <message>
        <source>The extension “%1” for %2</source>
        <translation>%2 用の拡張「%1」</translation>
    </message>
    <message>
        <source>On %1, run: %2</source>
        <translation>%1 で次を実行してください: %2</translation>
    </message>
    <message>
        <source>“%1” is not an IPv4 address.</source>
        <translation>「%1」は IPv4 アドレスではありません。</translation>
    </message>
    <message>
        <source>%1 compiles nothing that a helper could take.</source>
        <translation>%1 には、ほかのコンピューターに任せられるコンパイルがありません。</translation>
    </message>
    <message>
        <source>The bundle does not fit this computer. %1</source>
        <translation>このバンドルはこのコンピューターに合いません。%1</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>&amp;Cancel the job</source>
        <translation>ジョブを中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep this computer usable</source>
        <translation>ほかの作業を優先する(&amp;K)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Files compiled at once</source>
        <translation>同時にコンパイルするファイル数</translation>
    </message>
    <message>
        <source>&amp;Files compiled at once:</source>
        <translation>同時にコンパイルするファイル数(&amp;F):</translation>
    </message>
    <message>
        <source>This computer is running on its battery. Plug it in.</source>
        <translation>バッテリーで動作しています。電源につないでください。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>再開(&amp;U)</translation>
    </message>
    <message>
        <source>The job is finished.</source>
        <translation>ジョブが完了しました。</translation>
    </message>
    <message>
        <source>The job failed.</source>
        <translation>ジョブが失敗しました。</translation>
    </message>
    <message>
        <source>About %1 left, done around %2</source>
        <translation>残り約 %1、%2 ごろ完了</translation>
    </message>
    <message>
        <source>Paused, with about %1 left</source>
        <translation>一時停止中、残り約 %1</translation>
    </message>
    <message>
        <source>Cancelled. What is finished is kept, and Resume goes on from there.</source>
        <translation>中止しました。終わった分は残っており、「再開」で続きから進みます。</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>カードを選ぶ</translation>
    </message>
    <message>
        <source>Name or PCI id, such as GT 710</source>
        <translation>名前か PCI ID（例: GT 710）</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>PCI id</source>
        <translation>PCI ID</translation>
    </message>
    <message>
        <source>One name can hide several chips. “lspci -nn” shows the PCI id of yours.</source>
        <translation>同じ名前でもチップが違うことがあります。PCI ID は「lspci -nn」で分かります。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No terminal program was found. Open one yourself, and paste the line above.</source>
        <translation>端末のプログラムが見つかりません。ご自分で開いて、上の行を貼り付けてください。</translation>
    </message>
    <message>
        <source>It did not work</source>
        <translation>うまくいきませんでした</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>もう一度試す(&amp;T)</translation>
    </message>
    <message>
        <source>The step “%1” failed: %2</source>
        <translation>手順「%1」に失敗しました: %2</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読んでいます…</translation>
    </message>
    <message>
        <source>Take the next choice: %1</source>
        <translation>次の候補にする: %1</translation>
    </message>
    <message>
        <source>The lines around the error</source>
        <translation>エラーの前後の行</translation>
    </message>
    <message>
        <source>No error was found in this log.</source>
        <translation>このログにエラーは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The command was:</source>
        <translation>実行したコマンド:</translation>
    </message>
    <message>
        <source>Bug &amp;report…</source>
        <translation>バグレポート(&amp;R)…</translation>
    </message>
    <message>
        <source>Progress and memory over time</source>
        <translation>進捗とメモリの推移</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>&amp;Errors only</source>
        <translation>エラーのみ(&amp;E)</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>ログを検索</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>Earlier jobs</source>
        <translation>以前のジョブ</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Choose a card by name…</source>
        <translation>名前でカードを選ぶ(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Load a machine file…</source>
        <translation>マシンファイルを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save the machine file…</source>
        <translation>マシンファイルを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>E&amp;xplain a log or report…</source>
        <translation>ログやレポートを調べる(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Looking for your card…</source>
        <translation>カードを探しています…</translation>
    </message>
    <message>
        <source>This computer could not be examined.</source>
        <translation>このコンピューターを調べられませんでした。</translation>
    </message>
    <message>
        <source>No NVIDIA card was found.</source>
        <translation>NVIDIA のカードは見つかりませんでした。</translation>
    </message>
    <message>
        <source>A profile was left out: %1</source>
        <translation>読み込めなかったプロファイルがあります: %1</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>Delete the job in %1, with its wheels and its environment?</source>
        <translation>%1 のジョブを、wheel と環境ごと削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>削除しています…</translation>
    </message>
    <message>
        <source>ready-made</source>
        <translation>ビルド済み</translation>
    </message>
    <message>
        <source>build from source</source>
        <translation>ソースからビルド</translation>
    </message>
    <message>
        <source>cannot work</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>Releases against CUDA versions</source>
        <translation>リリースと CUDA バージョンの対応表</translation>
    </message>
    <message>
        <source>Columns are CUDA versions.</source>
        <translation>列は CUDA のバージョンです。</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>What can run on it</source>
        <translation>使える組み合わせ</translation>
    </message>
    <message>
        <source>Way to get it</source>
        <translation>入手方法</translation>
    </message>
    <message>
        <source>Rekindle has nothing that works on this computer.</source>
        <translation>このコンピューターで動く組み合わせは Rekindle にありません。</translation>
    </message>
    <message>
        <source>Select a cell to see why.</source>
        <translation>セルを選ぶと理由が分かります。</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>おすすめ: %1</translation>
    </message>
    <message>
        <source>No profile offers this combination.</source>
        <translation>この組み合わせはどのプロファイルにもありません。</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Environment:</source>
        <translation>環境変数:</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>The step&apos;s commands</source>
        <translation>手順のコマンド</translation>
    </message>
    <message>
        <source>I &amp;accept these licences:</source>
        <translation>次のライセンスに同意します(&amp;A):</translation>
    </message>
    <message>
        <source>Profiles from outside Rekindle are loaded. I have read the commands and &amp;trust them.</source>
        <translation>Rekindle の外のプロファイルが読み込まれています。コマンドを読み、信頼します(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Workspace folder</source>
        <translation>ワークスペースのフォルダー</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>フォルダー(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Drop or pick a file that you downloaded yourself…</source>
        <translation>自分でダウンロードしたファイルをドロップまたは選択(&amp;D)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the choice…</source>
        <translation>選択内容を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Export as a script…</source>
        <translation>スクリプトとして書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Br&amp;owse…</source>
        <translation>参照(&amp;O)…</translation>
    </message>
    <message>
        <source>%1 is free there, and the job needs %2.</source>
        <translation>空きは %1、ジョブに必要なのは %2 です。</translation>
    </message>
    <message>
        <source>No checksum is published for %1, so the first download is trusted.</source>
        <translation>%1 のチェックサムは公開されていないため、最初のダウンロードを信頼します。</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>ファイルを確認しています…</translation>
    </message>
    <message>
        <source>%1 will not be downloaded: your copy is used.</source>
        <translation>%1 はダウンロードせず、お手元のファイルを使います。</translation>
    </message>
    <message>
        <source>Files in the report</source>
        <translation>レポートに含まれるファイル</translation>
    </message>
    <message>
        <source>&amp;Take out names, addresses and secrets</source>
        <translation>名前、アドレス、秘密情報を伏せる(&amp;T)</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translation>バグレポート</translation>
    </message>
    <message>
        <source>These files are all that the report holds. Nothing is uploaded: you save it, and attach it yourself.</source>
        <translation>レポートの中身はこれですべてです。何も送信されません。保存して、ご自分で添付してください。</translation>
    </message>
    <message>
        <source>Save the plain &amp;log…</source>
        <translation>ログだけを保存(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Copy the summary</source>
        <translation>要約をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as zip…</source>
        <translation>zip で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Collecting the report…</source>
        <translation>レポートをまとめています…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Reading the report…</source>
        <translation>レポートを読んでいます…</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗の内容</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Show the &amp;wheels</source>
        <translation>wheel を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>動作確認</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>The line that activates the environment</source>
        <translation>環境を有効にするコマンド</translation>
    </message>
    <message>
        <source>To use it, type:</source>
        <translation>使うには次を入力:</translation>
    </message>
    <message>
        <source>Open a &amp;terminal there</source>
        <translation>端末を開く(&amp;T)</translation>
    </message>
    <message>
        <source>Add a &amp;Jupyter kernel…</source>
        <translation>Jupyter カーネルを追加(&amp;J)…</translation>
    </message>
    <message>
        <source>Free the build&apos;s &amp;disk space…</source>
        <translation>ビルドに使ったディスクを空ける(&amp;D)…</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>The card is not in this computer, so nothing has run on it yet.</source>
        <translation>カードがこのコンピューターにないため、カード上ではまだ何も実行していません。</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 の準備ができました。</translation>
    </message>
    <message>
        <source>Wheels: %1</source>
        <translation>wheel: %1</translation>
    </message>
    <message>
        <source>This installs ipykernel into the environment, and writes one file outside Rekindle&apos;s folders, in %1.</source>
        <translation>環境に ipykernel を入れ、Rekindle のフォルダーの外（%1）にファイルを一つ書き込みます。</translation>
    </message>
    <message>
        <source>Add the kernel</source>
        <translation>カーネルを追加</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>インストールしています…</translation>
    </message>
    <message>
        <source>Jupyter now offers the kernel “%1”.</source>
        <translation>Jupyter でカーネル「%1」を選べるようになりました。</translation>
    </message>
    <message>
        <source>The sources, the compilers and the compiled objects will be deleted. The wheels and the environment stay.</source>
        <translation>ソース、コンパイラー、中間ファイルを削除します。wheel と環境は残ります。</translation>
    </message>
    <message>
        <source>%1 was freed.</source>
        <translation>%1 空きました。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <translation>&lt; 戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation>次へ(&amp;N) &gt;</translation>
    </message>
    <message>
        <source>The job is still running. If you close the window it stops, and you can resume it next time.</source>
        <translation>ジョブは実行中です。ウィンドウを閉じると止まりますが、次回に再開できます。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>止めて閉じる</translation>
    </message>
    <message>
        <source>no recipe</source>
        <translation>レシピなし</translation>
    </message>
    <message>
        <source>Everything is downloaded. Resume does the rest, now or another day.</source>
        <translation>ダウンロードが終わりました。残りは「再開」で、いつでも実行できます。</translation>
    </message>
    <message>
        <source>Only down&amp;load now</source>
        <translation>今はダウンロードだけ(&amp;L)</translation>
    </message>
    <message>
        <source>The job is finished. Its files are in %1.</source>
        <translation>ジョブが完了しました。ファイルは %1 にあります。</translation>
    </message>
    <message>
        <source>Build my CUDA extension</source>
        <translation>自作の CUDA 拡張をビルド</translation>
    </message>
    <message>
        <source>The extension&apos;s folder</source>
        <translation>拡張のフォルダー</translation>
    </message>
    <message>
        <source>A Python of my own</source>
        <translation>自分の Python</translation>
    </message>
    <message>
        <source>Such as ~/venv/bin/python</source>
        <translation>例: ~/venv/bin/python</translation>
    </message>
    <message>
        <source>Build it against:</source>
        <translation>ビルド対象:</translation>
    </message>
    <message>
        <source>Choose a folder with a setup.py, or with just .cu and .cpp files. Rekindle works on a copy, and runs the folder&apos;s setup.py and tests.</source>
        <translation>setup.py のあるフォルダーか、.cu と .cpp ファイルだけのフォルダーを選んでください。Rekindle はコピーの上で作業し、そのフォルダーの setup.py とテストを実行します。</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>計画を表示</translation>
    </message>
    <message>
        <source>&amp;New extension: write an example there</source>
        <translation>新しい拡張: そこにサンプルを書き出す(&amp;N)</translation>
    </message>
    <message>
        <source>“%1” is not filled in.</source>
        <translation>「%1」が入力されていません。</translation>
    </message>
    <message>
        <source>The example is written: an element-wise product, with its gradients and tests.</source>
        <translation>サンプルを書き出しました。要素ごとの積と、その勾配とテストです。</translation>
    </message>
    <message>
        <source>Asking PyTorch for its versions…</source>
        <translation>PyTorch にバージョンを問い合わせています…</translation>
    </message>
    <message>
        <source>&amp;Install a bundle from another computer…</source>
        <translation>別のコンピューターのバンドルをインストール(&amp;I)…</translation>
    </message>
    <message>
        <source>Build my CUDA &amp;extension…</source>
        <translation>自作の CUDA 拡張をビルド(&amp;E)…</translation>
    </message>
    <message>
        <source>A bundle can be opened on the first page, once the computer is known.</source>
        <translation>バンドルは、コンピューターの確認が済んだあと、最初のページで開けます。</translation>
    </message>
    <message>
        <source>I &amp;trust its maker.</source>
        <translation>作成者を信頼します(&amp;T)。</translation>
    </message>
    <message>
        <source>Pack it for &amp;another computer…</source>
        <translation>別のコンピューター用にまとめる(&amp;A)…</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>まとめています…</translation>
    </message>
    <message>
        <source>%1 is written. Open it with Rekindle on the other computer.</source>
        <translation>%1 を書き出しました。もう一方のコンピューターの Rekindle で開いてください。</translation>
    </message>
</context>
</TS>
