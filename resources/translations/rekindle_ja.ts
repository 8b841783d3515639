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
        <source>The program offers this card only PTX, from a toolkit that is newer than the driver.</source>
        <translation>このカード向けには PTX しかなく、それがドライバーより新しいツールキットで作られています。</translation>
    </message>
    <message>
        <source>The installed package holds no GPU code for this card.</source>
        <translation>入っているパッケージに、このカード用の GPU コードがありません。</translation>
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
        <source>A file can be had only from a kind of source that was ruled out.</source>
        <translation>必要なファイルが、除外した入手元にしかありません。</translation>
    </message>
    <message>
        <source>Allow that source, or download the file yourself and hand it in.</source>
        <translation>その入手元を許可するか、自分でダウンロードして渡してください。</translation>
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
    <message>
        <source>Keep models in float32. This card has no arithmetic in float16 or bfloat16.</source>
        <translation>モデルは float32 のまま使ってください。このカードは float16 と bfloat16 の演算ができません。</translation>
    </message>
    <message>
        <source>Keep models in float32 or float16. This card has no arithmetic in bfloat16.</source>
        <translation>モデルは float32 か float16 で使ってください。このカードは bfloat16 の演算ができません。</translation>
    </message>
    <message>
        <source>Triton has no code for this card, so torch.compile is switched off, and packages built on Triton cannot run.</source>
        <translation>Triton はこのカードに対応していないため、torch.compile は無効になり、Triton を使うパッケージは動きません。</translation>
    </message>
    <message>
        <source>Diffusers</source>
        <translation>Diffusers</translation>
    </message>
    <message>
        <source>Make pictures with Stable Diffusion</source>
        <translation>Stable Diffusion で画像を作る</translation>
    </message>
    <message>
        <source>Stable Diffusion 1.5 has 4 GB of weights in float32. On this card call enable_sequential_cpu_offload() and enable_attention_slicing().</source>
        <translation>Stable Diffusion 1.5 の重みは float32 で 4 GB あります。このカードでは enable_sequential_cpu_offload() と enable_attention_slicing() を呼んでください。</translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation>JupyterLab</translation>
    </message>
    <message>
        <source>Work in notebooks</source>
        <translation>ノートブックで作業する</translation>
    </message>
    <message>
        <source>Sentence Transformers</source>
        <translation>Sentence Transformers</translation>
    </message>
    <message>
        <source>Search and compare texts by their meaning</source>
        <translation>文章を意味で検索・比較する</translation>
    </message>
    <message>
        <source>timm</source>
        <translation>timm</translation>
    </message>
    <message>
        <source>Classify pictures with trained networks</source>
        <translation>学習済みモデルで画像を分類する</translation>
    </message>
    <message>
        <source>torchaudio</source>
        <translation>torchaudio</translation>
    </message>
    <message>
        <source>Filter sound and take its spectrogram</source>
        <translation>音声のフィルターとスペクトログラム</translation>
    </message>
    <message>
        <source>From release 2.9 on, torchaudio.load needs TorchCodec and FFmpeg. soundfile.read needs neither.</source>
        <translation>2.9 以降の torchaudio.load には TorchCodec と FFmpeg が必要です。soundfile.read ならどちらも要りません。</translation>
    </message>
    <message>
        <source>Transformers</source>
        <translation>Transformers</translation>
    </message>
    <message>
        <source>Language, speech and vision models from Hugging Face</source>
        <translation>Hugging Face の言語・音声・画像モデル</translation>
    </message>
    <message>
        <source>With this PyTorch, Transformers refuses .bin checkpoints, since loading one can run its author&apos;s code. Take models that have .safetensors files.</source>
        <translation>この PyTorch では、Transformers は .bin のチェックポイントを拒否します。読み込むと作者のコードが実行されうるためです。.safetensors のあるモデルを使ってください。</translation>
    </message>
    <message>
        <source>With this PyTorch, loading a .bin checkpoint can run its author&apos;s code. Take models that have .safetensors files.</source>
        <translation>この PyTorch では、.bin のチェックポイントを読み込むと作者のコードが実行されることがあります。.safetensors のあるモデルを使ってください。</translation>
    </message>
    <message>
        <source>A million parameters take 4 MB in float32, so distilgpt2 takes 330 MB and a model of a billion parameters does not fit this card.</source>
        <translation>float32 では 100 万パラメーターあたり 4 MB です。distilgpt2 は 330 MB で、10 億パラメーターのモデルはこのカードに入りません。</translation>
    </message>
    <message>
        <source>Ultralytics YOLO</source>
        <translation>Ultralytics YOLO</translation>
    </message>
    <message>
        <source>Find objects in pictures and video</source>
        <translation>画像や動画から物体を見つける</translation>
    </message>
    <message>
        <source>Train with amp=False, and leave half=False.</source>
        <translation>学習は amp=False で行い、half=False のままにしてください。</translation>
    </message>
    <message>
        <source>On this card take the nano models, and train with batch=2.</source>
        <translation>このカードでは nano モデルを使い、batch=2 で学習してください。</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Whisper</translation>
    </message>
    <message>
        <source>Write down speech</source>
        <translation>音声を文字に起こす</translation>
    </message>
    <message>
        <source>The whisper command reads recordings through ffmpeg, which your system&apos;s packages have.</source>
        <translation>whisper コマンドは録音を ffmpeg で読み込みます。ffmpeg はシステムのパッケージにあります。</translation>
    </message>
    <message>
        <source>Whisper uses float16 unless it is told not to. Add --fp16 False to the command, or fp16=False in Python.</source>
        <translation>Whisper は指定がないと float16 を使います。コマンドには --fp16 False を、Python では fp16=False を付けてください。</translation>
    </message>
    <message>
        <source>Of Whisper&apos;s models, tiny and base fit this card; medium and larger do not.</source>
        <translation>Whisper のモデルのうち、tiny と base はこのカードに入りますが、medium 以上は入りません。</translation>
    </message>
    <message>
        <source>Get the driver for Windows from NVIDIA&apos;s download page, install it in Windows, and run “wsl --shutdown” there. Install no Linux driver inside WSL.</source>
        <translation>NVIDIA のダウンロードページから Windows 用のドライバーを入手して Windows にインストールし、Windows で「wsl --shutdown」を実行してください。WSL の中には Linux 用ドライバーを入れないでください。</translation>
    </message>
    <message>
        <source>Get a driver of branch %1 from NVIDIA&apos;s download page, and restart.</source>
        <translation>NVIDIA のダウンロードページから %1 系のドライバーを入手し、再起動してください。</translation>
    </message>
    <message>
        <source>Get the newest driver from NVIDIA&apos;s download page, and restart.</source>
        <translation>NVIDIA のダウンロードページから最新のドライバーを入手し、再起動してください。</translation>
    </message>
    <message>
        <source>This Ubuntu is too old to have a package of that driver. Ubuntu 22.04 has one.</source>
        <translation>この Ubuntu は古いため、そのドライバーのパッケージがありません。Ubuntu 22.04 にはあります。</translation>
    </message>
    <message>
        <source>Run “sudo apt install nvidia-driver-%1-open” and restart. This card works with the “-open” variant only.</source>
        <translation>「sudo apt install nvidia-driver-%1-open」を実行して再起動してください。このカードは「-open」版でのみ動きます。</translation>
    </message>
    <message>
        <source>Enable the non-free and contrib components, run “sudo apt install linux-headers-amd64 nvidia-legacy-390xx-driver libnvidia-legacy-390xx-cuda1”, and restart.</source>
        <translation>non-free と contrib を有効にし、「sudo apt install linux-headers-amd64 nvidia-legacy-390xx-driver libnvidia-legacy-390xx-cuda1」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Enable the non-free and contrib components, run “sudo apt install linux-headers-amd64 nvidia-driver libcuda1”, which gives driver %1, and restart.</source>
        <translation>non-free と contrib を有効にし、「sudo apt install linux-headers-amd64 nvidia-driver libcuda1」でドライバー %1 を入れて再起動してください。</translation>
    </message>
    <message>
        <source>This Debian&apos;s own driver is too old for that. Debian 12 has driver 535.</source>
        <translation>この Debian のドライバーでは古すぎます。Debian 12 にはドライバー 535 があります。</translation>
    </message>
    <message>
        <source>This Debian&apos;s own driver is too old for that. Add NVIDIA&apos;s CUDA repository for your Debian release, run “sudo apt install linux-headers-amd64 nvidia-open”, and restart.</source>
        <translation>この Debian のドライバーでは古すぎます。お使いの Debian 用の NVIDIA の CUDA リポジトリを追加し、「sudo apt install linux-headers-amd64 nvidia-open」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Enable the non-free and contrib components, and run “sudo apt install nvidia-detect &amp;&amp; nvidia-detect”. Install the package that it names with its CUDA library, whose name ends in cuda1, and restart.</source>
        <translation>non-free と contrib を有効にし、「sudo apt install nvidia-detect &amp;&amp; nvidia-detect」を実行してください。表示されたパッケージと、名前が cuda1 で終わる CUDA ライブラリを入れて再起動してください。</translation>
    </message>
    <message>
        <source>Run “sudo mhwd -a pci nonfree 0300”, which picks the driver for this card, and restart.</source>
        <translation>「sudo mhwd -a pci nonfree 0300」を実行して再起動してください。このカードに合うドライバーが選ばれます。</translation>
    </message>
    <message>
        <source>Arch&apos;s own packages have dropped this card. Install your kernel&apos;s headers, then nvidia-%1xx-dkms and nvidia-%1xx-utils from the AUR, and restart.</source>
        <translation>Arch の公式パッケージはこのカードの対応を終えています。カーネルのヘッダーを入れてから、AUR の nvidia-%1xx-dkms と nvidia-%1xx-utils を入れて再起動してください。</translation>
    </message>
    <message>
        <source>Install your kernel&apos;s headers, run “sudo pacman -S nvidia-open-dkms nvidia-utils”, and restart.</source>
        <translation>カーネルのヘッダーを入れ、「sudo pacman -S nvidia-open-dkms nvidia-utils」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>This system is image-based. Take an NVIDIA image of it that has driver %1, or layer RPM Fusion&apos;s akmod-nvidia-%1xx and xorg-x11-drv-nvidia-%1xx-cuda with “rpm-ostree install”, and restart.</source>
        <translation>このシステムはイメージベースです。ドライバー %1 入りの NVIDIA 用イメージを使うか、RPM Fusion の akmod-nvidia-%1xx と xorg-x11-drv-nvidia-%1xx-cuda を「rpm-ostree install」で追加して再起動してください。</translation>
    </message>
    <message>
        <source>This system is image-based. Take its NVIDIA image, or layer RPM Fusion&apos;s akmod-nvidia and xorg-x11-drv-nvidia-cuda with “rpm-ostree install”, and restart.</source>
        <translation>このシステムはイメージベースです。NVIDIA 用イメージを使うか、RPM Fusion の akmod-nvidia と xorg-x11-drv-nvidia-cuda を「rpm-ostree install」で追加して再起動してください。</translation>
    </message>
    <message>
        <source>Enable RPM Fusion&apos;s nonfree repository, run “sudo dnf install akmod-nvidia-%1xx xorg-x11-drv-nvidia-%1xx-cuda”, give the module five minutes to build, and restart.</source>
        <translation>RPM Fusion の nonfree リポジトリを有効にし、「sudo dnf install akmod-nvidia-%1xx xorg-x11-drv-nvidia-%1xx-cuda」を実行し、モジュールのビルドを 5 分ほど待ってから再起動してください。</translation>
    </message>
    <message>
        <source>Enable RPM Fusion&apos;s nonfree repository, run “sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda”, give the module five minutes to build, and restart.</source>
        <translation>RPM Fusion の nonfree リポジトリを有効にし、「sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda」を実行し、モジュールのビルドを 5 分ほど待ってから再起動してください。</translation>
    </message>
    <message>
        <source>Install driver %1, with its CUDA library, from your distribution&apos;s packages, and restart.</source>
        <translation>ディストリビューションのパッケージからドライバー %1 とその CUDA ライブラリを入れ、再起動してください。</translation>
    </message>
    <message>
        <source>Install the newest driver, with its CUDA library, from your distribution&apos;s packages, and restart.</source>
        <translation>ディストリビューションのパッケージから最新のドライバーとその CUDA ライブラリを入れ、再起動してください。</translation>
    </message>
    <message>
        <source>Run “sudo system76-power graphics hybrid” and restart.</source>
        <translation>「sudo system76-power graphics hybrid」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Run “sudo envycontrol --switch hybrid” and restart.</source>
        <translation>「sudo envycontrol --switch hybrid」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Run “supergfxctl --mode Hybrid”, then log out and in again.</source>
        <translation>「supergfxctl --mode Hybrid」を実行し、ログインし直してください。</translation>
    </message>
    <message>
        <source>Run “sudo prime-select on-demand” and restart.</source>
        <translation>「sudo prime-select on-demand」を実行して再起動してください。</translation>
    </message>
    <message>
        <source>Run “echo ON | sudo tee /proc/acpi/bbswitch”, then “sudo modprobe nvidia”.</source>
        <translation>「echo ON | sudo tee /proc/acpi/bbswitch」、続いて「sudo modprobe nvidia」を実行してください。</translation>
    </message>
    <message>
        <source>Rekindle does not cover the Jetson</source>
        <translation>Rekindle は Jetson に対応していません</translation>
    </message>
    <message>
        <source>This is a Jetson, whose driver and CUDA come with JetPack. Rekindle has nothing that uses its GPU, and neither do the usual packages on PyPI.</source>
        <translation>これは Jetson で、ドライバーと CUDA は JetPack に含まれます。その GPU を使えるものは、Rekindle にも PyPI の通常のパッケージにもありません。</translation>
    </message>
    <message>
        <source>NVIDIA has ready-made wheels for each JetPack: PyTorch (1.10 for JetPack 4.6) at https://forums.developer.nvidia.com/t/pytorch-for-jetson/72048 and TensorFlow at https://docs.nvidia.com/deeplearning/frameworks/install-tf-jetson-platform/index.html</source>
        <translation>NVIDIA が JetPack ごとにビルド済みの wheel を配布しています。PyTorch（JetPack 4.6 には 1.10）は https://forums.developer.nvidia.com/t/pytorch-for-jetson/72048 、TensorFlow は https://docs.nvidia.com/deeplearning/frameworks/install-tf-jetson-platform/index.html にあります。</translation>
    </message>
    <message>
        <source>Linux has a newer driver for this card</source>
        <translation>Linux にはこのカード用の新しいドライバーがあります</translation>
    </message>
    <message>
        <source>On Windows, NVIDIA&apos;s drivers for notebook cards of the Kepler generation ended with branch 418, at CUDA 10.1.</source>
        <translation>Windows では、Kepler 世代のノート用カードのドライバーは 418 系（CUDA 10.1）で終わっています。</translation>
    </message>
    <message>
        <source>On Linux, driver 470 serves this card, and Rekindle can set up PyTorch for it there.</source>
        <translation>Linux ならドライバー 470 がこのカードに対応し、Rekindle で PyTorch を用意できます。</translation>
    </message>
    <message>
        <source>WSL does not support this card</source>
        <translation>WSL はこのカードに対応していません</translation>
    </message>
    <message>
        <source>NVIDIA supports CUDA in WSL from the Pascal generation on, so this card may not work there.</source>
        <translation>NVIDIA が WSL の CUDA をサポートするのは Pascal 世代以降なので、このカードは動かないかもしれません。</translation>
    </message>
    <message>
        <source>If it does not, use Windows itself, or Linux.</source>
        <translation>動かない場合は、Windows そのものか Linux を使ってください。</translation>
    </message>
    <message>
        <source>The computer that tested it had no such card.</source>
        <translation>テストしたコンピューターには、このカードはありませんでした。</translation>
    </message>
    <message>
        <source>Files packed from Debian&apos;s and conda-forge&apos;s packages stood in for NVIDIA&apos;s installer, the cuDNN archive and PyTorch&apos;s release archive.</source>
        <translation>NVIDIA のインストーラー、cuDNN のアーカイブ、PyTorch のリリースアーカイブの代わりに、Debian と conda-forge のパッケージから作ったファイルを使いました。</translation>
    </message>
    <message>
        <source>It has no FFT, which this release takes from MKL alone.</source>
        <translation>FFT は使えません。このリリースでは MKL にしかないためです。</translation>
    </message>
    <message>
        <source>Compute capabilities to build for, such as 3.5;5.0 or 3.5+PTX</source>
        <translation>ビルド対象の Compute Capability（例: 3.5;5.0 や 3.5+PTX）</translation>
    </message>
    <message>
        <source>Another user&apos;s /tmp/cuda-installer.log would crash NVIDIA&apos;s installer. Remove it: sudo rm /tmp/cuda-installer.log</source>
        <translation>別のユーザーの /tmp/cuda-installer.log があると NVIDIA のインストーラーが異常終了します。削除してください: sudo rm /tmp/cuda-installer.log</translation>
    </message>
    <message>
        <source>Download cuDNN ${cudnn}</source>
        <translation>cuDNN ${cudnn} をダウンロード</translation>
    </message>
    <message>
        <source>Install cuDNN ${cudnn} and CUDA&apos;s libraries from conda-forge</source>
        <translation>cuDNN ${cudnn} と CUDA のライブラリを conda-forge からインストール</translation>
    </message>
    <message>
        <source>Note the framework&apos;s files, for a later repair</source>
        <translation>後の修復に備えてフレームワークのファイルを記録</translation>
    </message>
    <message>
        <source>Check that torchvision will find what it needs</source>
        <translation>torchvision が必要なものを見つけられるか確認</translation>
    </message>
    <message>
        <source>Check that torchaudio will find what it needs</source>
        <translation>torchaudio が必要なものを見つけられるか確認</translation>
    </message>
    <message>
        <source>torchaudio would not find the workspace&apos;s cuDNN, after PyTorch had compiled.</source>
        <translation>PyTorch のコンパイル後に、torchaudio がワークスペースの cuDNN を見つけられなくなります。</translation>
    </message>
    <message>
        <source>Check what CMake chose, and try the last links of the build</source>
        <translation>CMake が選んだものを確認し、ビルド最後のリンクを試す</translation>
    </message>
    <message>
        <source>CMake took a file from outside the workspace, which may not fit the rest. The log names it.</source>
        <translation>CMake がワークスペースの外のファイルを選びました。ほかと合わないおそれがあります。ファイル名はログにあります。</translation>
    </message>
    <message>
        <source>BLAS returns complex values in another way than PyTorch expects, so results would be wrong.</source>
        <translation>BLAS の複素数の返し方が PyTorch の想定と違うため、計算結果が誤ったものになります。</translation>
    </message>
    <message>
        <source>The last links of the build would fail, after hours. The log names what they lack.</source>
        <translation>数時間後に、ビルド最後のリンクが失敗します。足りないものはログにあります。</translation>
    </message>
    <message>
        <source>Install the tools for PyTorch&apos;s documentation</source>
        <translation>PyTorch のドキュメント用のツールをインストール</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s torchaudio</source>
        <translation>conda-forge の torchaudio をインストール</translation>
    </message>
    <message>
        <source>Quicker compile</source>
        <translation>コンパイルを速くする</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s TensorFlow ${version}</source>
        <translation>conda-forge の TensorFlow ${version} をインストール</translation>
    </message>
    <message>
        <source>Install the tools that TensorFlow compiles kernels with</source>
        <translation>TensorFlow がカーネルのコンパイルに使うツールをインストール</translation>
    </message>
    <message>
        <source>Add the NVTX library, which this toolkit no longer has</source>
        <translation>この Toolkit にはなくなった NVTX ライブラリを追加</translation>
    </message>
    <message>
        <source>Look for the NVTX library in the toolkit</source>
        <translation>Toolkit の中の NVTX ライブラリを探す</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fork needs libnvToolsExt, which this toolkit lacks. Leave the option cuda_home out.</source>
        <translation>NVIDIA のフォークには libnvToolsExt が必要ですが、この Toolkit にはありません。オプション cuda_home を外してください。</translation>
    </message>
    <message>
        <source>Install the Python packages that TensorFlow needs</source>
        <translation>TensorFlow に必要な Python パッケージをインストール</translation>
    </message>
    <message>
        <source>Route the compilers through the cache and the memory governor</source>
        <translation>コンパイラーをキャッシュとメモリ制御に通す</translation>
    </message>
    <message>
        <source>Its wheel was inspected; nothing has been run on Windows.</source>
        <translation>wheel の中身は調べましたが、Windows では何も実行していません。</translation>
    </message>
    <message>
        <source>It is built from a branch of NVIDIA&apos;s fork, which no digest pins. It leaves out TensorRT and the cloud file systems.</source>
        <translation>NVIDIA のフォークのブランチからビルドするため、ハッシュでは固定されていません。TensorRT とクラウドのファイルシステムは含みません。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s guide for Windows installs these packages.</source>
        <translation>TensorFlow の Windows 向けガイドと同じパッケージです。</translation>
    </message>
    <message>
        <source>It is built without AVX. Whether its cuDNN also runs on a processor without AVX has not been tried.</source>
        <translation>AVX なしでビルドされています。付属の cuDNN も AVX のない CPU で動くかは試していません。</translation>
    </message>
    <message>
        <source>The official TensorFlow needs a processor with AVX</source>
        <translation>公式の TensorFlow には AVX のある CPU が必要です</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s official wheels stop with “Illegal instruction” on this processor, which has no AVX, and Rekindle cannot build TensorFlow 2. conda-forge&apos;s 2.14.0 is built without AVX; it is a row on Linux, for capabilities 5.0 to 9.0.</source>
        <translation>この CPU には AVX がないため、TensorFlow の公式 wheel は「Illegal instruction」で止まります。Rekindle は TensorFlow 2 をビルドできません。conda-forge の 2.14.0 は AVX なしでビルドされており、Linux の Compute Capability 5.0〜9.0 で選べます。</translation>
    </message>
    <message>
        <source>For another release, build it from source on this computer, as https://www.tensorflow.org/install/source describes; “rekindle-cli check --framework tensorflow” with “--cc” names a release and a CUDA that suit the card.</source>
        <translation>ほかのリリースは、https://www.tensorflow.org/install/source に従ってこのコンピューターでビルドしてください。「rekindle-cli check --framework tensorflow」に「--cc」を付けると、カードに合うリリースと CUDA が分かります。</translation>
    </message>
    <message>
        <source>No TensorFlow 2 wheel holds code for this card</source>
        <translation>このカード用のコードを含む TensorFlow 2 の wheel はありません</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s official wheels, up to 2.22.1, hold no machine code for this card, and Rekindle cannot build TensorFlow 2.</source>
        <translation>TensorFlow の公式 wheel は 2.22.1 まで、このカード用の機械語を含みません。Rekindle は TensorFlow 2 をビルドできません。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s container nvcr.io/nvidia/tensorflow:25.02-tf2-py3, or build 2.20 or newer from source with CUDA 12.8, as https://www.tensorflow.org/install/source describes.</source>
        <translation>NVIDIA のコンテナー nvcr.io/nvidia/tensorflow:25.02-tf2-py3 を使うか、https://www.tensorflow.org/install/source に従って 2.20 以降を CUDA 12.8 でビルドしてください。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s official wheels begin at compute capability 3.5, and Rekindle cannot build TensorFlow 2.</source>
        <translation>TensorFlow の公式 wheel は Compute Capability 3.5 以上向けで、Rekindle は TensorFlow 2 をビルドできません。</translation>
    </message>
    <message>
        <source>Releases up to 2.3 can be built from source with CUDA 10.1 and XLA switched off, as https://www.tensorflow.org/install/source describes.</source>
        <translation>2.3 までのリリースは、https://www.tensorflow.org/install/source に従い、CUDA 10.1 で XLA を無効にすればビルドできます。</translation>
    </message>
    <message>
        <source>NVIDIA has a ready-made TensorFlow 1.15 for this card</source>
        <translation>このカード用の TensorFlow 1.15 を NVIDIA が配布しています</translation>
    </message>
    <message>
        <source>The official TensorFlow 1 fails on this card. NVIDIA has a ready-made 1.15 for it, for Linux or WSL and Python 3.8, outside the registries that Rekindle uses.</source>
        <translation>公式の TensorFlow 1 はこのカードでは動きません。NVIDIA が Linux または WSL と Python 3.8 向けにビルド済みの 1.15 を配布していますが、Rekindle が使う配布元の外にあります。</translation>
    </message>
    <message>
        <source>In a Python 3.8 environment, run “pip install nvidia-pyindex”, then “pip install nvidia-tensorflow”; with a driver older than 525, ask for “nvidia-tensorflow==1.15.5+nv22.12”.</source>
        <translation>Python 3.8 の環境で「pip install nvidia-pyindex」、続いて「pip install nvidia-tensorflow」を実行してください。ドライバーが 525 より古い場合は「nvidia-tensorflow==1.15.5+nv22.12」を指定します。</translation>
    </message>
    <message>
        <source>Newer TensorFlows need WSL</source>
        <translation>新しい TensorFlow には WSL が必要です</translation>
    </message>
    <message>
        <source>TensorFlow 2.10 is the last release that uses a card on Windows itself.</source>
        <translation>Windows そのものでカードを使えるのは TensorFlow 2.10 が最後です。</translation>
    </message>
    <message>
        <source>For a newer one, run Rekindle inside WSL 2.</source>
        <translation>それより新しいものは、WSL 2 の中で Rekindle を実行してください。</translation>
    </message>
    <message>
        <source>Linear algebra on the CPU agrees with NumPy</source>
        <translation>CPU での線形代数が NumPy と一致</translation>
    </message>
    <message>
        <source>torchaudio works on the CPU</source>
        <translation>CPU での torchaudio</translation>
    </message>
    <message>
        <source>torchaudio works on the card</source>
        <translation>カードでの torchaudio</translation>
    </message>
    <message>
        <source>The sweep of the operators</source>
        <translation>演算子の総点検</translation>
    </message>
    <message>
        <source>Each operator, in each type</source>
        <translation>各演算子を各データ型で</translation>
    </message>
    <message>
        <source>Their gradients</source>
        <translation>その勾配</translation>
    </message>
    <message>
        <source>Tensors with gaps</source>
        <translation>不連続なテンソル</translation>
    </message>
    <message>
        <source>Mixed types</source>
        <translation>データ型の混在</translation>
    </message>
    <message>
        <source>Sizes across block boundaries</source>
        <translation>ブロック境界をまたぐサイズ</translation>
    </message>
    <message>
        <source>Operators against NumPy</source>
        <translation>演算子を NumPy と比較</translation>
    </message>
    <message>
        <source>ComfyUI</source>
        <translation>ComfyUI</translation>
    </message>
    <message>
        <source>To start ComfyUI with it, run this in its folder: %1 &amp;&amp; python main.py</source>
        <translation>ComfyUI をこれで起動するには、そのフォルダーで実行してください: %1 &amp;&amp; python main.py</translation>
    </message>
    <message>
        <source>Stable Diffusion web UI</source>
        <translation>Stable Diffusion web UI</translation>
    </message>
    <message>
        <source>To start the web UI with it, put venv_dir=&quot;-&quot; and python_cmd=%2 into webui-user.sh.</source>
        <translation>web UI をこれで起動するには、webui-user.sh に venv_dir=&quot;-&quot; と python_cmd=%2 を書いてください。</translation>
    </message>
    <message>
        <source>The build sees no card, so it cannot tell which architecture to compile for.</source>
        <translation>ビルドからカードが見えないため、どのアーキテクチャ向けにコンパイルするか決められません。</translation>
    </message>
    <message>
        <source>Set TORCH_CUDA_ARCH_LIST to the card&apos;s compute capability, such as 6.1.</source>
        <translation>TORCH_CUDA_ARCH_LIST にカードの Compute Capability（例: 6.1）を設定してください。</translation>
    </message>
    <message>
        <source>The card is newer than this PyTorch. Install a newer PyTorch, or set TORCH_CUDA_ARCH_LIST to the newest value that it accepts, with “+PTX”.</source>
        <translation>カードがこの PyTorch より新しいものです。新しい PyTorch を入れるか、TORCH_CUDA_ARCH_LIST に受け付けられる最新の値を「+PTX」付きで設定してください。</translation>
    </message>
    <message>
        <source>This CUDA toolkit has dropped the architecture that was asked for.</source>
        <translation>この CUDA Toolkit は、指定されたアーキテクチャの対応を終えています。</translation>
    </message>
    <message>
        <source>If your card is that old, use an older toolkit: at most 8.0 for capability 2.x, 10.2 for 3.0, and 11.8 for 3.5 and 3.7. If not, take that architecture out of the build&apos;s list.</source>
        <translation>カードがその世代なら、古い Toolkit を使ってください。Compute Capability 2.x は 8.0、3.0 は 10.2、3.5 と 3.7 は 11.8 までです。そうでなければ、そのアーキテクチャをビルドの一覧から外してください。</translation>
    </message>
    <message>
        <source>If your card is that old, use an older toolkit, at most 12.9. If not, take that architecture out of the build&apos;s list.</source>
        <translation>カードがその世代なら、12.9 以前の Toolkit を使ってください。そうでなければ、そのアーキテクチャをビルドの一覧から外してください。</translation>
    </message>
    <message>
        <source>See “nvcc --version”. An old one needs a newer toolkit: at least 8.0 for capability 6.x and 9.0 for 7.0. CUDA 13 has dropped these cards: use an older toolkit, at most 12.9.</source>
        <translation>「nvcc --version」を確かめてください。古い場合は新しい Toolkit が必要です（6.x は 8.0 以降、7.0 は 9.0 以降）。CUDA 13 はこれらのカードの対応を終えているので、12.9 以前を使ってください。</translation>
    </message>
    <message>
        <source>The CUDA toolkit that was found is older than the card.</source>
        <translation>見つかった CUDA Toolkit がカードより古いものです。</translation>
    </message>
    <message>
        <source>Put a newer toolkit first on PATH, or take a framework made with one: at least 10.0 for capability 7.5, 11.0 for 8.0, 11.1 for 8.6, 11.8 for 8.9 and 9.0, and 12.8 for 12.0.</source>
        <translation>新しい Toolkit を PATH の先頭に置くか、それで作られたフレームワークを使ってください。7.5 は 10.0、8.0 は 11.0、8.6 は 11.1、8.9 と 9.0 は 11.8、12.0 は 12.8 以降が必要です。</translation>
    </message>
    <message>
        <source>The compiler, or the C++ standard that the build asks for, is older than the source needs.</source>
        <translation>コンパイラー、またはビルドが指定する C++ 規格が、ソースの要求より古いものです。</translation>
    </message>
    <message>
        <source>Use a newer GCC that the toolkit accepts. In an extension&apos;s setup.py, raise -std=c++14 to -std=c++17.</source>
        <translation>Toolkit が受け付ける範囲で新しい GCC を使ってください。拡張の setup.py では -std=c++14 を -std=c++17 にします。</translation>
    </message>
    <message>
        <source>No working C or C++ compiler is installed. A gcc without the g++ of the same version counts as none.</source>
        <translation>使える C / C++ コンパイラーがありません。同じバージョンの g++ がない gcc も使えません。</translation>
    </message>
    <message>
        <source>Install gcc and g++ of one version (build-essential, or gcc-c++), or point CC and CXX at them.</source>
        <translation>同じバージョンの gcc と g++（build-essential や gcc-c++）を入れるか、CC と CXX で指定してください。</translation>
    </message>
    <message>
        <source>A tool or a header that the build needs is not installed.</source>
        <translation>ビルドに必要なツールかヘッダーがインストールされていません。</translation>
    </message>
    <message>
        <source>Install what the line names, such as ninja, cmake or git. Python.h comes with python3-dev.</source>
        <translation>その行にあるもの（ninja、cmake、git など）を入れてください。Python.h は python3-dev に入っています。</translation>
    </message>
    <message>
        <source>This release of CMake has a fault that breaks the CUDA build, as 3.23.0 has.</source>
        <translation>この CMake には、3.23.0 のように CUDA のビルドを壊す不具合があります。</translation>
    </message>
    <message>
        <source>Install another CMake 3, such as 3.22, and delete the build folder.</source>
        <translation>3.22 など別の CMake 3 を入れ、ビルドフォルダーを削除してください。</translation>
    </message>
    <message>
        <source>Use the Bazel of this TensorFlow&apos;s time: see its .bazelversion, or the versions in its configure.py.</source>
        <translation>この TensorFlow と同時期の Bazel を使ってください。.bazelversion か configure.py にバージョンがあります。</translation>
    </message>
    <message>
        <source>The source was written for an older CUDA toolkit than this one.</source>
        <translation>ソースは、これより古い CUDA Toolkit 向けに書かれています。</translation>
    </message>
    <message>
        <source>Use an older CUDA of the source&apos;s time, or a newer release of the source.</source>
        <translation>ソースと同時期の古い CUDA か、ソースの新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>This TensorFlow makes a library&apos;s name from the toolkit&apos;s version, which no longer holds from CUDA 11.1.</source>
        <translation>この TensorFlow は Toolkit のバージョンからライブラリ名を作りますが、CUDA 11.1 以降では合いません。</translation>
    </message>
    <message>
        <source>Use an older CUDA or a newer TensorFlow, or link the name that it looks for to the real library.</source>
        <translation>古い CUDA か新しい TensorFlow を使うか、探している名前から実際のライブラリへリンクを張ってください。</translation>
    </message>
    <message>
        <source>The source uses a part of CUDA that this toolkit does not have yet.</source>
        <translation>ソースが、この Toolkit にはまだない CUDA の機能を使っています。</translation>
    </message>
    <message>
        <source>Use a newer toolkit if one serves the card, and otherwise an older release of the source.</source>
        <translation>カードに対応する新しい Toolkit があればそれを、なければソースの古いリリースを使ってください。</translation>
    </message>
    <message>
        <source>Run ./configure again, answer yes to CUDA, and give it the toolkit&apos;s folder.</source>
        <translation>./configure をやり直し、CUDA に yes と答えて Toolkit のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>A compiled package was loaded with another version of a library than the one it was built with.</source>
        <translation>コンパイル済みのパッケージが、ビルド時とは別のバージョンのライブラリと一緒に読み込まれました。</translation>
    </message>
    <message>
        <source>Install it again, or build it from clean, in this very environment. Take other copies of the library out of LD_LIBRARY_PATH.</source>
        <translation>この環境の中で入れ直すか、最初からビルドし直してください。ライブラリのほかのコピーは LD_LIBRARY_PATH から外します。</translation>
    </message>
    <message>
        <source>The compiler itself crashed.</source>
        <translation>コンパイラー自体が異常終了しました。</translation>
    </message>
    <message>
        <source>Resume once, since too little or faulty memory does that too. If it stops at the same file, use another version of the compiler.</source>
        <translation>メモリの不足や故障でも起きるので、一度再開してみてください。同じファイルで止まるなら、別のバージョンのコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>A header file is not installed, or not where the compiler looks.</source>
        <translation>ヘッダーファイルがないか、コンパイラーの探す場所にありません。</translation>
    </message>
    <message>
        <source>Install the development package that holds it, or add its folder to CPATH.</source>
        <translation>それを含む開発パッケージを入れるか、そのフォルダーを CPATH に加えてください。</translation>
    </message>
    <message>
        <source>The linker cannot find a library that the build names.</source>
        <translation>ビルドが指定するライブラリをリンカーが見つけられません。</translation>
    </message>
    <message>
        <source>Install the library&apos;s development package, or add its folder to LIBRARY_PATH.</source>
        <translation>そのライブラリの開発パッケージを入れるか、そのフォルダーを LIBRARY_PATH に加えてください。</translation>
    </message>
    <message>
        <source>The computer&apos;s clock is behind the dates of the source files, so the build tool never finds its work done.</source>
        <translation>コンピューターの時計がソースファイルの日付より遅れているため、ビルドがいつまでも終わりません。</translation>
    </message>
    <message>
        <source>Set the date and time, and resume. If they are lost at each start, the mainboard&apos;s battery is flat.</source>
        <translation>日付と時刻を合わせて再開してください。起動のたびに狂うなら、マザーボードの電池切れです。</translation>
    </message>
    <message>
        <source>The computer ran out of memory, and the system stopped the program.</source>
        <translation>メモリが足りなくなり、システムがプログラムを止めました。</translation>
    </message>
    <message>
        <source>Close other programs or add swap. Give pip “--no-cache-dir”; give a program a smaller model or batch.</source>
        <translation>ほかのプログラムを閉じるかスワップを増やしてください。pip には「--no-cache-dir」を付け、プログラムではモデルやバッチを小さくします。</translation>
    </message>
    <message>
        <source>The computer has too little memory for this.</source>
        <translation>この処理にはコンピューターのメモリが足りません。</translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; paging file, close other programs, and use fewer data loader workers.</source>
        <translation>Windows のページングファイルを大きくし、ほかのプログラムを閉じ、データローダーのワーカーを減らしてください。</translation>
    </message>
    <message>
        <source>The data loader&apos;s workers ran out of shared memory.</source>
        <translation>データローダーのワーカーが共有メモリを使い切りました。</translation>
    </message>
    <message>
        <source>Use fewer workers, or give the container more with “--shm-size” or “--ipc=host”.</source>
        <translation>ワーカーを減らすか、「--shm-size」や「--ipc=host」でコンテナーの共有メモリを増やしてください。</translation>
    </message>
    <message>
        <source>A file or folder may not be written or run by this user.</source>
        <translation>このユーザーには、ファイルやフォルダーの書き込みか実行の権限がありません。</translation>
    </message>
    <message>
        <source>Work in a folder that you own. If an earlier run with sudo left files there, take them back with chown.</source>
        <translation>自分のフォルダーで作業してください。以前 sudo で実行したファイルが残っていれば、chown で所有者を戻します。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s open kernel modules serve only Turing and newer cards.</source>
        <translation>NVIDIA のオープン版カーネルモジュールは Turing 以降のカード専用です。</translation>
    </message>
    <message>
        <source>Install the proprietary modules of the card&apos;s legacy branch, which is 470 for Kepler and 580 for Maxwell to Volta.</source>
        <translation>カードに合うレガシー系のプロプライエタリ版を入れてください。Kepler は 470、Maxwell〜Volta は 580 です。</translation>
    </message>
    <message>
        <source>The driver is older than the card.</source>
        <translation>ドライバーがカードより古いものです。</translation>
    </message>
    <message>
        <source>Install a newer driver.</source>
        <translation>新しいドライバーを入れてください。</translation>
    </message>
    <message>
        <source>The driver&apos;s module cannot be built without the headers of the running kernel.</source>
        <translation>動作中のカーネルのヘッダーがないと、ドライバーのモジュールをビルドできません。</translation>
    </message>
    <message>
        <source>Install them (linux-headers-$(uname -r), or kernel-devel), and install the driver again.</source>
        <translation>ヘッダー（linux-headers-$(uname -r) や kernel-devel）を入れてから、ドライバーを入れ直してください。</translation>
    </message>
    <message>
        <source>The driver&apos;s module must be built with the compiler that built the kernel.</source>
        <translation>ドライバーのモジュールは、カーネルと同じコンパイラーでビルドする必要があります。</translation>
    </message>
    <message>
        <source>Install the GCC that /proc/version names, make it the default or put it in CC, and install the driver again.</source>
        <translation>/proc/version にある GCC を入れて既定にするか CC で指定し、ドライバーを入れ直してください。</translation>
    </message>
    <message>
        <source>The card has stopped answering, or its memory returned wrong data.</source>
        <translation>カードが応答しなくなったか、そのメモリが誤ったデータを返しました。</translation>
    </message>
    <message>
        <source>Switch the computer off and on. If it comes back, check the card&apos;s power, cooling and seating, and undo any overclocking.</source>
        <translation>電源を切って入れ直してください。再発するなら、カードの電源、冷却、取り付けを確かめ、オーバークロックを戻してください。</translation>
    </message>
    <message>
        <source>Another program holds the card, or its compute mode forbids sharing it.</source>
        <translation>ほかのプログラムがカードを占有しているか、コンピュートモードが共有を禁じています。</translation>
    </message>
    <message>
        <source>End the programs that nvidia-smi lists, or restart. “nvidia-smi -c 0” allows sharing.</source>
        <translation>nvidia-smi に表示されるプログラムを終了するか、再起動してください。「nvidia-smi -c 0」で共有できるようになります。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is not installed or not loaded.</source>
        <translation>NVIDIA のドライバーがインストールされていないか、読み込まれていません。</translation>
    </message>
    <message>
        <source>Install the branch that serves the card, and restart: 390 for Fermi, 470 for Kepler, 580 for Maxwell to Volta. An update may have brought one that dropped the card.</source>
        <translation>カードに合う系列を入れて再起動してください。Fermi は 390、Kepler は 470、Maxwell〜Volta は 580 です。更新で非対応のドライバーが入った可能性もあります。</translation>
    </message>
    <message>
        <source>The driver&apos;s nvidia-uvm module, which CUDA needs, is not loaded.</source>
        <translation>CUDA に必要なドライバーの nvidia-uvm モジュールが読み込まれていません。</translation>
    </message>
    <message>
        <source>Run “nvidia-modprobe -u -c 0” or “sudo modprobe nvidia-uvm”. Pass /dev/nvidia-uvm into a container.</source>
        <translation>「nvidia-modprobe -u -c 0」か「sudo modprobe nvidia-uvm」を実行してください。コンテナーには /dev/nvidia-uvm を渡します。</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stub of libcuda was loaded in place of the driver&apos;s.</source>
        <translation>ドライバーの libcuda ではなく、Toolkit のスタブが読み込まれました。</translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, and check that the driver is installed.</source>
        <translation>LD_LIBRARY_PATH から「stubs」フォルダーを外し、ドライバーが入っているか確かめてください。</translation>
    </message>
    <message>
        <source>The container was not given the card.</source>
        <translation>コンテナーにカードが渡されていません。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s Container Toolkit on the host, restart Docker, and run the container with “--gpus all”.</source>
        <translation>ホストに NVIDIA Container Toolkit を入れて Docker を再起動し、「--gpus all」を付けてコンテナーを実行してください。</translation>
    </message>
    <message>
        <source>No package of that version exists for this Python and this system.</source>
        <translation>この Python とこのシステム向けには、そのバージョンのパッケージがありません。</translation>
    </message>
    <message>
        <source>Use a 64-bit Python version of that release&apos;s time. A version with “+cu” also needs PyTorch&apos;s own index, and an old pip does not see newer wheels.</source>
        <translation>そのリリースと同時期の 64 ビット版 Python を使ってください。「+cu」付きのバージョンには PyTorch 独自のインデックスも必要で、古い pip からは新しい wheel が見えません。</translation>
    </message>
    <message>
        <source>pip knows PyTorch by the name “torch”, and its oldest releases are only on PyTorch&apos;s own index.</source>
        <translation>pip での PyTorch の名前は「torch」です。ごく古いリリースは PyTorch 独自のインデックスにしかありません。</translation>
    </message>
    <message>
        <source>Ask for “torch”, in a version that exists for this Python.</source>
        <translation>この Python 向けに存在するバージョンの「torch」を指定してください。</translation>
    </message>
    <message>
        <source>No package of that version exists for this Python and this system. TensorFlow&apos;s GPU packages for Windows end at 2.10, and “tensorflow-gpu” is gone.</source>
        <translation>この Python とこのシステム向けには、そのバージョンのパッケージがありません。Windows 用の GPU 版 TensorFlow は 2.10 が最後で、「tensorflow-gpu」は廃止されました。</translation>
    </message>
    <message>
        <source>Install “tensorflow” with a Python version of its time. On Windows take 2.10 with Python 3.10 or older, or use WSL2.</source>
        <translation>同時期の Python で「tensorflow」を入れてください。Windows では Python 3.10 以前で 2.10 を使うか、WSL2 を使います。</translation>
    </message>
    <message>
        <source>Triton&apos;s own wheels are for the Linux platform only. Run without it, or use WSL2.</source>
        <translation>Triton の公式 wheel は Linux 専用です。Triton なしで実行するか、WSL2 を使ってください。</translation>
    </message>
    <message>
        <source>Wheels for this platform come from its maker, for one Python version. On a Jetson, take those for your JetPack release.</source>
        <translation>このプラットフォーム用の wheel は、メーカーが特定の Python 向けに配布しています。Jetson では JetPack のリリースに合うものを使ってください。</translation>
    </message>
    <message>
        <source>Check the name, and take a version that pip lists, or a Python version of that release&apos;s time.</source>
        <translation>名前を確かめ、pip が表示するバージョンか、そのリリースと同時期の Python を使ってください。</translation>
    </message>
    <message>
        <source>The system&apos;s package manager cannot find that package, or cannot fit it to those that are installed.</source>
        <translation>システムのパッケージマネージャーがそのパッケージを見つけられないか、導入済みのものと両立できません。</translation>
    </message>
    <message>
        <source>Update the package lists and enable the non-free repositories. Remove driver or CUDA packages that came from another source.</source>
        <translation>パッケージ一覧を更新し、non-free のリポジトリを有効にしてください。別の配布元から入れたドライバーや CUDA のパッケージは削除します。</translation>
    </message>
    <message>
        <source>No set of packages meets all the requirements.</source>
        <translation>すべての要件を満たすパッケージの組み合わせがありません。</translation>
    </message>
    <message>
        <source>Loosen one of the versions that the message names. In a Rekindle environment, “rekindle-cli add” finds versions that fit its framework.</source>
        <translation>メッセージにあるバージョン指定のどれかを緩めてください。Rekindle の環境では「rekindle-cli add」がフレームワークに合うバージョンを探します。</translation>
    </message>
    <message>
        <source>pip may not write into the system&apos;s own Python.</source>
        <translation>pip はシステムの Python に書き込めません。</translation>
    </message>
    <message>
        <source>Make a virtual environment with “python3 -m venv”, and install there.</source>
        <translation>「python3 -m venv」で仮想環境を作り、そこにインストールしてください。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was not accepted. A proxy, a wrong clock or old root certificates do that.</source>
        <translation>サーバーの証明書が受け入れられませんでした。プロキシ、時計のずれ、古いルート証明書が原因になります。</translation>
    </message>
    <message>
        <source>Check the date, update the system&apos;s certificates, or name the proxy&apos;s in SSL_CERT_FILE. Then resume.</source>
        <translation>日付を確かめ、システムの証明書を更新するか、プロキシの証明書を SSL_CERT_FILE で指定してから再開してください。</translation>
    </message>
    <message>
        <source>pip builds the package in an empty environment, where its setup script cannot import PyTorch.</source>
        <translation>pip は空の環境でパッケージをビルドするため、セットアップスクリプトが PyTorch を import できません。</translation>
    </message>
    <message>
        <source>Install PyTorch first, and then the package with “pip install --no-build-isolation”.</source>
        <translation>先に PyTorch を入れ、「pip install --no-build-isolation」でパッケージを入れてください。</translation>
    </message>
    <message>
        <source>A shared library or a program that the package needs is not installed.</source>
        <translation>パッケージに必要な共有ライブラリかプログラムがインストールされていません。</translation>
    </message>
    <message>
        <source>Install the system package that holds that file, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>そのファイルを含むシステムのパッケージを入れるか、そのフォルダーを LD_LIBRARY_PATH に加えてください。</translation>
    </message>
    <message>
        <source>The card is newer than this cuDNN: install a framework that was built with a newer CUDA and cuDNN.</source>
        <translation>カードがこの cuDNN より新しいものです。新しい CUDA と cuDNN でビルドされたフレームワークを入れてください。</translation>
    </message>
    <message>
        <source>This cuBLAS holds no code for the card, or none for this number type on it.</source>
        <translation>この cuBLAS には、このカード用、またはこのカードでのこのデータ型用のコードがありません。</translation>
    </message>
    <message>
        <source>Install a package made with an older CUDA: CUDA 12 (cu126) for capability 5.0 to 7.0, CUDA 11 for 3.5. If only half precision fails, use float32.</source>
        <translation>古い CUDA で作られたパッケージを入れてください。5.0〜7.0 は CUDA 12（cu126）、3.5 は CUDA 11 です。半精度だけが失敗するなら float32 を使います。</translation>
    </message>
    <message>
        <source>Update the driver if the card has a newer one. Otherwise take a build with machine code for the card, or from a toolkit that is no newer than the driver.</source>
        <translation>カード用の新しいドライバーがあれば更新してください。なければ、カード用の機械語を含むビルドか、ドライバーより新しくない Toolkit のビルドを使います。</translation>
    </message>
    <message>
        <source>The card is too old for the installed package, which holds no GPU code for it.</source>
        <translation>カードが古すぎて、インストール済みのパッケージにはその GPU コードがありません。</translation>
    </message>
    <message>
        <source>Install a release that still has code for the card&apos;s compute capability, or build one. An extension needs that capability in TORCH_CUDA_ARCH_LIST.</source>
        <translation>カードの Compute Capability 用のコードがまだあるリリースを入れるか、ビルドしてください。拡張では TORCH_CUDA_ARCH_LIST にその値が必要です。</translation>
    </message>
    <message>
        <source>The card is too new for the installed package, which holds no GPU code for it.</source>
        <translation>カードが新しすぎて、インストール済みのパッケージにはその GPU コードがありません。</translation>
    </message>
    <message>
        <source>Install a release made with a newer CUDA: at least 11.1 for an RTX 30, 11.8 for an RTX 40 and 12.8 for an RTX 50. Build extensions again for the card&apos;s compute capability.</source>
        <translation>新しい CUDA で作られたリリースを入れてください。RTX 30 は 11.1、RTX 40 は 11.8、RTX 50 は 12.8 以降です。拡張はカードの Compute Capability 向けにビルドし直します。</translation>
    </message>
    <message>
        <source>Triton, which torch.compile uses, needs a card of capability 7.0 or newer.</source>
        <translation>torch.compile が使う Triton には、Compute Capability 7.0 以上のカードが必要です。</translation>
    </message>
    <message>
        <source>Run in eager mode: leave out torch.compile, or set TORCHDYNAMO_DISABLE=1, and switch off the application&apos;s Triton kernels.</source>
        <translation>eager モードで実行してください。torch.compile を外すか TORCHDYNAMO_DISABLE=1 を設定し、アプリケーションの Triton カーネルも無効にします。</translation>
    </message>
    <message>
        <source>The program uses bfloat16, which needs a card of capability 8.0 or newer.</source>
        <translation>プログラムが bfloat16 を使っていますが、それには Compute Capability 8.0 以上のカードが必要です。</translation>
    </message>
    <message>
        <source>Set its data type to float32, or to float16 on a card of capability 7.0 or newer.</source>
        <translation>データ型を float32 にしてください。7.0 以上のカードなら float16 も使えます。</translation>
    </message>
    <message>
        <source>The card, or this library on it, cannot compute in the precision that the program chose.</source>
        <translation>プログラムが選んだ精度では、このカード、またはこのカード上のこのライブラリは計算できません。</translation>
    </message>
    <message>
        <source>Choose another precision or compute type. float32 works everywhere, and int8 from capability 6.1.</source>
        <translation>別の精度や compute type を選んでください。float32 はどこでも、int8 は 6.1 以上で動きます。</translation>
    </message>
    <message>
        <source>The program runs in half precision, which this PyTorch lacks for the operation. Mostly it has fallen back to the CPU.</source>
        <translation>プログラムは半精度で動いていますが、この PyTorch ではその演算が半精度に対応していません。多くは CPU に切り替わっているのが原因です。</translation>
    </message>
    <message>
        <source>Use float32, as with “--no-half” or fp16=False, and check that the card is used at all.</source>
        <translation>「--no-half」や fp16=False で float32 を使い、そもそもカードが使われているか確かめてください。</translation>
    </message>
    <message>
        <source>Half and full precision are mixed. That happens where the card, or the CPU, cannot do part of the work in half precision.</source>
        <translation>半精度と単精度が混在しています。カードや CPU が処理の一部を半精度でできないときに起きます。</translation>
    </message>
    <message>
        <source>Run everything in float32, as with “--no-half” or “--precision full”.</source>
        <translation>「--no-half」や「--precision full」で、すべて float32 で実行してください。</translation>
    </message>
    <message>
        <source>Choose the compute type float16 or float32, since the int8 path fails on the newest cards.</source>
        <translation>最新のカードでは int8 の処理が失敗するため、compute type に float16 か float32 を選んでください。</translation>
    </message>
    <message>
        <source>The results became NaN. Half precision does that on some cards, above all the GTX 16 series, and images turn black.</source>
        <translation>結果が NaN になりました。GTX 16 シリーズなど一部のカードでは半精度でこうなり、画像が真っ黒になります。</translation>
    </message>
    <message>
        <source>Run in full precision (float32), as with “--no-half” or “--force-fp32”.</source>
        <translation>「--no-half」や「--force-fp32」で、単精度（float32）で実行してください。</translation>
    </message>
    <message>
        <source>An optional fast kernel, such as FlashAttention, xFormers or a quantised one, needs a newer card.</source>
        <translation>FlashAttention、xFormers、量子化などの高速カーネルには、もっと新しいカードが必要です。</translation>
    </message>
    <message>
        <source>Switch that feature off in the application. For attention, choose “eager” or PyTorch&apos;s own “sdpa”.</source>
        <translation>アプリケーションでその機能を無効にしてください。アテンションには「eager」か PyTorch 標準の「sdpa」を選びます。</translation>
    </message>
    <message>
        <source>The program asks for something that this card or its driver lacks. Mostly that is the cudaMallocAsync allocator.</source>
        <translation>このカードやドライバーにない機能をプログラムが求めています。多くは cudaMallocAsync アロケーターです。</translation>
    </message>
    <message>
        <source>Switch that allocator off: give ComfyUI “--disable-cuda-malloc”, or take it out of PYTORCH_CUDA_ALLOC_CONF or TF_GPU_ALLOCATOR.</source>
        <translation>そのアロケーターを無効にしてください。ComfyUI には「--disable-cuda-malloc」を付け、PYTORCH_CUDA_ALLOC_CONF や TF_GPU_ALLOCATOR からは外します。</translation>
    </message>
    <message>
        <source>The display&apos;s watchdog ended a kernel that ran for more than a few seconds.</source>
        <translation>数秒以上かかったカーネルを、ディスプレイのウォッチドッグが止めました。</translation>
    </message>
    <message>
        <source>Use a smaller batch or image, or drive the display from another card. On Windows raise TdrDelay; under X set the option “Interactive” to off.</source>
        <translation>バッチや画像を小さくするか、画面を別のカードにつないでください。Windows では TdrDelay を増やし、X ではオプション「Interactive」を off にします。</translation>
    </message>
    <message>
        <source>A kernel asks for more registers or threads than this card has for one block.</source>
        <translation>カーネルが、このカードの 1 ブロックの上限を超えるレジスターかスレッドを求めています。</translation>
    </message>
    <message>
        <source>Use float32 in place of double and a smaller input, or build the kernel with fewer threads for each block.</source>
        <translation>double の代わりに float32 を使って入力を小さくするか、ブロックあたりのスレッドを減らしてカーネルをビルドしてください。</translation>
    </message>
    <message>
        <source>XLA compiles while the program runs, and cannot find the toolkit&apos;s ptxas or libdevice.</source>
        <translation>XLA は実行中にコンパイルしますが、Toolkit の ptxas か libdevice を見つけられません。</translation>
    </message>
    <message>
        <source>Install the cuda-nvcc package of the same CUDA version, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to the folder that holds nvvm/libdevice.</source>
        <translation>同じ CUDA バージョンの cuda-nvcc パッケージを入れ、XLA_FLAGS=--xla_gpu_cuda_data_dir に nvvm/libdevice のあるフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>The cuDNN that was loaded is not the one that the framework was built with.</source>
        <translation>読み込まれた cuDNN が、フレームワークのビルドに使われたものと違います。</translation>
    </message>
    <message>
        <source>Install the cuDNN version that the framework names. If it brings its own, take other copies out of LD_LIBRARY_PATH or PATH.</source>
        <translation>フレームワークが指定するバージョンの cuDNN を入れてください。同梱されている場合は、ほかのコピーを LD_LIBRARY_PATH や PATH から外します。</translation>
    </message>
    <message>
        <source>Libraries of two different CUDA versions were loaded together.</source>
        <translation>異なる 2 つの CUDA バージョンのライブラリが同時に読み込まれました。</translation>
    </message>
    <message>
        <source>Take other toolkits out of LD_LIBRARY_PATH, and install the framework again with the nvidia-* packages that it asks for.</source>
        <translation>ほかの Toolkit を LD_LIBRARY_PATH から外し、指定の nvidia-* パッケージと一緒にフレームワークを入れ直してください。</translation>
    </message>
    <message>
        <source>The installed MKL or OpenMP library does not fit the one that PyTorch was built with.</source>
        <translation>インストール済みの MKL か OpenMP が、PyTorch のビルドに使われたものと合いません。</translation>
    </message>
    <message>
        <source>Install an MKL of PyTorch&apos;s time, such as “mkl&lt;2024.1”, and keep one copy of OpenMP in the environment.</source>
        <translation>「mkl&lt;2024.1」など PyTorch と同時期の MKL を入れ、環境の OpenMP を 1 つだけにしてください。</translation>
    </message>
    <message>
        <source>The library asks for an executable stack, which glibc refuses from 2.41 on.</source>
        <translation>ライブラリが実行可能スタックを求めていますが、glibc 2.41 以降はこれを拒否します。</translation>
    </message>
    <message>
        <source>Run “patchelf --clear-execstack” on that library, or start Python with GLIBC_TUNABLES=glibc.rtld.execstack=2.</source>
        <translation>そのライブラリに「patchelf --clear-execstack」を実行するか、GLIBC_TUNABLES=glibc.rtld.execstack=2 を付けて Python を起動してください。</translation>
    </message>
    <message>
        <source>The installed package is a CPU-only one.</source>
        <translation>インストール済みのパッケージは CPU 専用版です。</translation>
    </message>
    <message>
        <source>Uninstall it and install a CUDA build that has code for the card. On Windows, a plain “pip install torch” gives the CPU-only one.</source>
        <translation>アンインストールして、カード用のコードを含む CUDA 版を入れてください。Windows では「pip install torch」だけだと CPU 専用版になります。</translation>
    </message>
    <message>
        <source>The extension was built without its GPU part, or that part cannot be loaded.</source>
        <translation>拡張が GPU 部分なしでビルドされたか、その部分を読み込めません。</translation>
    </message>
    <message>
        <source>Build it again against this PyTorch, with CUDA_HOME set and FORCE_CUDA=1.</source>
        <translation>CUDA_HOME と FORCE_CUDA=1 を設定し、この PyTorch に対してビルドし直してください。</translation>
    </message>
    <message>
        <source>The package is only half installed, or a file or folder of the same name hides it.</source>
        <translation>パッケージのインストールが不完全か、同じ名前のファイルやフォルダーに隠されています。</translation>
    </message>
    <message>
        <source>Rename any torch.py, tensorflow.py or such a folder beside your program. Otherwise uninstall the package, delete what is left of its folder, and install it again.</source>
        <translation>プログラムの隣に torch.py、tensorflow.py や同名のフォルダーがあれば名前を変えてください。なければアンインストールし、残ったフォルダーを消して入れ直します。</translation>
    </message>
    <message>
        <source>Install a newer protobuf.</source>
        <translation>新しい protobuf を入れてください。</translation>
    </message>
    <message>
        <source>A compiled package was built against another PyTorch than the one that is loaded, or was imported before it.</source>
        <translation>コンパイル済みのパッケージが別の PyTorch に対してビルドされているか、PyTorch より先に import されました。</translation>
    </message>
    <message>
        <source>Import torch first. If that does not help, install the package&apos;s release for this PyTorch, or build it again against this PyTorch.</source>
        <translation>先に torch を import してください。直らなければ、この PyTorch 用のリリースを入れるか、この PyTorch に対してビルドし直します。</translation>
    </message>
    <message>
        <source>The application was written for an older PyTorch or torchvision.</source>
        <translation>アプリケーションは、もっと古い PyTorch か torchvision 向けに書かれています。</translation>
    </message>
    <message>
        <source>Update the application, or install the older PyTorch that it names.</source>
        <translation>アプリケーションを更新するか、指定されている古い PyTorch を入れてください。</translation>
    </message>
    <message>
        <source>From 2.6 on, torch.load refuses code in a checkpoint. If you trust the file, pass weights_only=False, or update the application.</source>
        <translation>2.6 以降の torch.load はチェックポイント内のコードを拒否します。信頼できるファイルなら weights_only=False を渡すか、アプリケーションを更新してください。</translation>
    </message>
    <message>
        <source>The application or one of its packages needs a newer PyTorch than the installed one.</source>
        <translation>アプリケーションかそのパッケージに、今より新しい PyTorch が必要です。</translation>
    </message>
    <message>
        <source>Install a newer PyTorch if one serves the card. Otherwise pin an older version of that package; “rekindle-cli add” finds the newest that fits.</source>
        <translation>カードに対応する新しい PyTorch があれば入れてください。なければそのパッケージを古いバージョンに固定します。「rekindle-cli add」が、合う中で最新のものを探します。</translation>
    </message>
    <message>
        <source>The program was written for another version of TensorFlow or Keras.</source>
        <translation>プログラムは、別のバージョンの TensorFlow か Keras 向けに書かれています。</translation>
    </message>
    <message>
        <source>Install the version that it names. For code from TensorFlow 1, take 1.15, or import tensorflow.compat.v1.</source>
        <translation>指定のバージョンを入れてください。TensorFlow 1 のコードには 1.15 を使うか、tensorflow.compat.v1 を import します。</translation>
    </message>
    <message>
        <source>The program or a package was made for another version of Python.</source>
        <translation>プログラムかパッケージが、別のバージョンの Python 向けに作られています。</translation>
    </message>
    <message>
        <source>Use the Python version that the program names, and install its packages again there. On an older Python, take an older release of the package.</source>
        <translation>プログラムが指定する Python を使い、そこにパッケージを入れ直してください。古い Python では、パッケージも古いリリースを使います。</translation>
    </message>
    <message>
        <source>Two Python packages are of versions that do not fit each other.</source>
        <translation>2 つの Python パッケージのバージョンが互いに合いません。</translation>
    </message>
    <message>
        <source>Install the versions that the application names, or those of its time, in a new environment.</source>
        <translation>アプリケーションが指定するバージョンか同時期のものを、新しい環境に入れてください。</translation>
    </message>
    <message>
        <source>A model&apos;s file is cut short, or is not the model at all, such as a Git LFS pointer or a web page.</source>
        <translation>モデルのファイルが途中で切れているか、Git LFS のポインターやウェブページなど別物です。</translation>
    </message>
    <message>
        <source>Delete it and download it again.</source>
        <translation>削除してダウンロードし直してください。</translation>
    </message>
    <message>
        <source>NCCL, which links several cards, is missing or failed. Windows has none, and it does not serve the oldest cards.</source>
        <translation>複数のカードをつなぐ NCCL がないか、失敗しました。Windows 版はなく、ごく古いカードにも対応していません。</translation>
    </message>
    <message>
        <source>Use one card, or the “gloo” backend. NCCL_DEBUG=INFO shows more.</source>
        <translation>カードを 1 枚にするか、「gloo」バックエンドを使ってください。NCCL_DEBUG=INFO で詳細が出ます。</translation>
    </message>
    <message>
        <source>The package was built for a CUDA version whose libraries are not installed, or are not where programs look.</source>
        <translation>パッケージのビルドに使われた CUDA のライブラリがないか、プログラムの探す場所にありません。</translation>
    </message>
    <message>
        <source>Install a package that brings its own CUDA libraries, or one made for the CUDA that you have. Or install the version in the file&apos;s name, and add its folder to LD_LIBRARY_PATH (PATH on Windows).</source>
        <translation>CUDA のライブラリを同梱したパッケージか、今の CUDA 向けのものを入れてください。またはファイル名にあるバージョンを入れ、そのフォルダーを LD_LIBRARY_PATH（Windows では PATH）に加えます。</translation>
    </message>
    <message>
        <source>On a Jetson, CUDA comes with JetPack: install the wheel that was made for your JetPack release.</source>
        <translation>Jetson の CUDA は JetPack に含まれます。JetPack のリリースに合う wheel を入れてください。</translation>
    </message>
    <message>
        <source>Windows could not load a DLL of the package, or one that it needs.</source>
        <translation>パッケージの DLL か、それに必要な DLL を Windows が読み込めませんでした。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s current Visual C++ redistributable (vc_redist.x64.exe) and use 64-bit Python. Then install the package again, in the build for your PyTorch or CUDA version.</source>
        <translation>Microsoft の最新の Visual C++ 再頒布可能パッケージ（vc_redist.x64.exe）を入れ、64 ビット版の Python を使ってください。そのうえで、PyTorch や CUDA のバージョンに合うビルドを入れ直します。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s current Visual C++ redistributable (vc_redist.x64.exe). Check that the processor has AVX, and that PATH holds the CUDA and cuDNN versions that this TensorFlow was built with.</source>
        <translation>Microsoft の最新の Visual C++ 再頒布可能パッケージ（vc_redist.x64.exe）を入れてください。CPU に AVX があること、この TensorFlow のビルドに使われた CUDA と cuDNN が PATH にあることも確かめます。</translation>
    </message>
    <message>
        <source>The program uses instructions that this ARM processor does not have.</source>
        <translation>この ARM プロセッサーにない命令をプログラムが使っています。</translation>
    </message>
    <message>
        <source>On a Jetson, set OPENBLAS_CORETYPE=ARMV8. Otherwise install a wheel that was made for this processor.</source>
        <translation>Jetson では OPENBLAS_CORETYPE=ARMV8 を設定してください。それ以外では、このプロセッサー用の wheel を入れます。</translation>
    </message>
    <message>
        <source>A kernel failed a check or touched memory that is not its own. Mostly an index or a label is out of range.</source>
        <translation>カーネルが検査に失敗したか、範囲外のメモリに触れました。多くはインデックスやラベルが範囲を超えています。</translation>
    </message>
    <message>
        <source>Run once on the CPU, or with CUDA_LAUNCH_BLOCKING=1, to see the real place. If the CPU is fine, check the framework on this card.</source>
        <translation>一度 CPU で、または CUDA_LAUNCH_BLOCKING=1 で実行して本当の場所を調べてください。CPU で問題なければ、このカードでフレームワークを点検します。</translation>
    </message>
    <message>
        <source>A trial computation on the card gave a wrong value.</source>
        <translation>カードでの試しの計算が誤った値を返しました。</translation>
    </message>
    <message>
        <source>The program asks for a card by a number that this computer does not have.</source>
        <translation>このコンピューターにない番号のカードをプログラムが求めています。</translation>
    </message>
    <message>
        <source>Choose device 0, and check CUDA_VISIBLE_DEVICES. Load a checkpoint with map_location.</source>
        <translation>デバイス 0 を選び、CUDA_VISIBLE_DEVICES を確かめてください。チェックポイントは map_location を付けて読み込みます。</translation>
    </message>
    <message>
        <source>CUDA was started before the program forked, and cannot be used in the child.</source>
        <translation>fork の前に CUDA が初期化されたため、子プロセスでは使えません。</translation>
    </message>
    <message>
        <source>Use the “spawn” start method, or no data loader workers.</source>
        <translation>開始方式に「spawn」を使うか、データローダーのワーカーをなくしてください。</translation>
    </message>
    <message>
        <source>A CUDA library failed on the card. Mostly the card is newer than the CUDA that the framework was built with.</source>
        <translation>CUDA のライブラリがカード上で失敗しました。多くは、フレームワークのビルドに使われた CUDA よりカードが新しいためです。</translation>
    </message>
    <message>
        <source>Install a framework made with a newer CUDA: at least 10.0 for an RTX 20, 11.1 for an RTX 30, 11.8 for an RTX 40 and 12.8 for an RTX 50. If it already is, try a smaller batch.</source>
        <translation>新しい CUDA で作られたフレームワークを入れてください。RTX 20 は 10.0、RTX 30 は 11.1、RTX 40 は 11.8、RTX 50 は 12.8 以降です。すでにそうなら、バッチを小さくしてみてください。</translation>
    </message>
    <message>
        <source>A CUDA library failed on the card. Mostly video memory ran out, or the library no longer has code for so old a card.</source>
        <translation>CUDA のライブラリがカード上で失敗しました。多くはビデオメモリ不足か、この古さのカード用のコードがもうないためです。</translation>
    </message>
    <message>
        <source>Try a smaller batch, and close other programs that use the card. If a tiny input fails too, install a release that serves the card.</source>
        <translation>バッチを小さくし、カードを使うほかのプログラムを閉じてください。ごく小さな入力でも失敗するなら、カードに対応するリリースを入れます。</translation>
    </message>
    <message>
        <source>cuDNN or cuBLAS could not start or find a way to do the work. Mostly video memory ran out, or the library does not fit the framework or the card.</source>
        <translation>cuDNN か cuBLAS が起動できないか、計算方法を見つけられませんでした。多くはビデオメモリ不足か、ライブラリがフレームワークやカードに合っていないためです。</translation>
    </message>
    <message>
        <source>Close other programs that use the card and try a smaller batch; for TensorFlow set TF_FORCE_GPU_ALLOW_GROWTH=true. If a tiny input fails too, install a release that serves the card, with its own cuDNN.</source>
        <translation>カードを使うほかのプログラムを閉じ、バッチを小さくしてください。TensorFlow では TF_FORCE_GPU_ALLOW_GROWTH=true を設定します。ごく小さな入力でも失敗するなら、カードに対応するリリースを専用の cuDNN と一緒に入れます。</translation>
    </message>
    <message>
        <source>The framework sees no card. The driver is missing or too old for it, the package is a CPU-only one, or the card is hidden from it.</source>
        <translation>フレームワークからカードが見えません。ドライバーがないか古い、パッケージが CPU 専用版、またはカードが隠されています。</translation>
    </message>
    <message>
        <source>Check that nvidia-smi shows the card and that CUDA_VISIBLE_DEVICES does not hide it. “rekindle-cli doctor” tells which it is.</source>
        <translation>nvidia-smi にカードが表示されること、CUDA_VISIBLE_DEVICES で隠していないことを確かめてください。「rekindle-cli doctor」で原因が分かります。</translation>
    </message>
    <message>
        <source>The driver could not start CUDA. That happens after a suspend or a driver update, or without the nvidia-uvm module.</source>
        <translation>ドライバーが CUDA を起動できませんでした。サスペンドやドライバー更新の後、または nvidia-uvm モジュールがないときに起きます。</translation>
    </message>
    <message>
        <source>Restart the computer, or run “sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm”.</source>
        <translation>再起動するか、「sudo rmmod nvidia_uvm; sudo modprobe nvidia_uvm」を実行してください。</translation>
    </message>
    <message>
        <source>Take back a changed toolkit, compiler or extra package, or choose another version. If you changed nothing, attach the bug report to an issue.</source>
        <translation>変更した Toolkit、コンパイラー、追加パッケージを元に戻すか、別のバージョンを選んでください。何も変えていなければ、バグレポートを issue に添付してください。</translation>
    </message>
    <message>
        <source>Use another GCC that the toolkit accepts, or a newer CUDA.</source>
        <translation>Toolkit が受け付ける別の GCC か、新しい CUDA を使ってください。</translation>
    </message>
    <message>
        <source>Restart the computer. In a container, the image&apos;s CUDA is newer than the host&apos;s driver, so update the driver or take an older image.</source>
        <translation>再起動してください。コンテナーの場合はイメージの CUDA がホストのドライバーより新しいので、ドライバーを更新するか古いイメージを使います。</translation>
    </message>
    <message>
        <source>This choice takes its files from Debian, and this system has no Debian mirror.</source>
        <translation>この選択は Debian からファイルを取得しますが、このシステムには Debian のミラーがありません。</translation>
    </message>
    <message>
        <source>Choose the way that is made from the makers&apos; own files, or start Rekindle with --debian-mirror.</source>
        <translation>開発元のファイルから作る方法を選ぶか、--debian-mirror を付けて Rekindle を起動してください。</translation>
    </message>
    <message>
        <source>Check the name, the version and the channel. conda calls PyTorch “pytorch”, and its versions have no “+cu”.</source>
        <translation>名前、バージョン、チャンネルを確かめてください。conda での PyTorch の名前は「pytorch」で、バージョンに「+cu」は付きません。</translation>
    </message>
    <message>
        <source>Take back a changed Python, compiler or extra package, or choose another version.</source>
        <translation>変更した Python、コンパイラー、追加パッケージを元に戻すか、別のバージョンを選んでください。</translation>
    </message>
    <message>
        <source>Choose a version that has code for the card&apos;s compute capability, or build one.</source>
        <translation>カードの Compute Capability 用のコードがあるバージョンを選ぶか、ビルドしてください。</translation>
    </message>
    <message>
        <source>Undo any overclocking, restart, and resume. If it comes back, choose another version.</source>
        <translation>オーバークロックを戻し、再起動して再開してください。再発するなら別のバージョンを選んでください。</translation>
    </message>
    <message>
        <source>Install a small Python, to look for the compilers with</source>
        <translation>コンパイラーを探すための小さな Python をインストールする</translation>
    </message>
    <message>
        <source>Find Visual Studio and the CUDA toolkit</source>
        <translation>Visual Studio と CUDA ツールキットを探す</translation>
    </message>
    <message>
        <source>Try Visual Studio and nvcc on a small kernel</source>
        <translation>Visual Studio と nvcc を小さなカーネルで試す</translation>
    </message>
    <message>
        <source>Find NVIDIA&apos;s NVTX library</source>
        <translation>NVIDIA の NVTX ライブラリを探す</translation>
    </message>
    <message>
        <source>This PyTorch links NVTX, which CUDA 12&apos;s installer no longer holds. Install the part “Nsight NVTX” from the installer of CUDA 11.8 or older.</source>
        <translation>この PyTorch は NVTX をリンクしますが、CUDA 12 のインストーラーには含まれていません。CUDA 11.8 以前のインストーラーから「Nsight NVTX」をインストールしてください。</translation>
    </message>
    <message>
        <source>Install the tools that rewrite the code</source>
        <translation>コードを書き換えるツールをインストール</translation>
    </message>
    <message>
        <source>Download the assembler of driver 470</source>
        <translation>ドライバー 470 のアセンブラーをダウンロード</translation>
    </message>
    <message>
        <source>Try the assembler</source>
        <translation>アセンブラーを試す</translation>
    </message>
    <message>
        <source>List the modules of GPU code</source>
        <translation>GPU コードのモジュールを列挙</translation>
    </message>
    <message>
        <source>Assemble the code for your card</source>
        <translation>お使いのカード向けにコードをアセンブル</translation>
    </message>
    <message>
        <source>Put the code into PyTorch</source>
        <translation>コードを PyTorch に組み込む</translation>
    </message>
    <message>
        <source>The rewritten code was checked on a modern card. It has not run on a card of capability 3.0.</source>
        <translation>書き換えたコードは最近のカードで確認しました。Compute Capability 3.0 のカードでは実行していません。</translation>
    </message>
    <message>
        <source>It has no MAGMA, so on the card solve, det, lu, cholesky and eig raise an error. The CPU does them.</source>
        <translation>MAGMA がないため、カード上の solve、det、lu、cholesky、eig はエラーになります。CPU では使えます。</translation>
    </message>
    <message>
        <source>It comes with Python 3.7, so programs stay at their releases of 2023.</source>
        <translation>Python 3.7 が入るため、プログラムは 2023 年の版までになります。</translation>
    </message>
    <message>
        <source>The package uses a GPU instruction that this card lacks, and Rekindle has no rule to rewrite it.</source>
        <translation>このパッケージはカードにない GPU 命令を使っており、Rekindle にはそれを書き換える規則がありません。</translation>
    </message>
    <message>
        <source>Take a version that is compiled for your card, and please send us the bug report.</source>
        <translation>お使いのカード向けにコンパイルする版を選んでください。バグレポートも送っていただけると助かります。</translation>
    </message>
    <message>
        <source>The assembler of driver 470 is missing or would not start.</source>
        <translation>ドライバー 470 のアセンブラーがないか、起動しません。</translation>
    </message>
    <message>
        <source>Install the driver&apos;s CUDA libraries again, which hold libnvidia-ptxjitcompiler, or take a version that is compiled for your card.</source>
        <translation>libnvidia-ptxjitcompiler を含むドライバーの CUDA ライブラリを入れ直すか、お使いのカード向けにコンパイルする版を選んでください。</translation>
    </message>
    <message>
        <source>To start ComfyUI with it, run this in its folder: %1 &amp;&amp; python ComfyUI/main.py</source>
        <translation>これで ComfyUI を起動するには、そのフォルダーで次を実行します: %1 &amp;&amp; python ComfyUI/main.py</translation>
    </message>
    <message>
        <source>To start the web UI with it, put set VENV_DIR=- and set PYTHON=%2 into webui-user.bat.</source>
        <translation>これで web UI を起動するには、webui-user.bat に set VENV_DIR=- と set PYTHON=%2 を書きます。</translation>
    </message>
    <message>
        <source>CUDA ${cuda} is not in ${windows_cuda}. Install NVIDIA&apos;s toolkit, or name its folder with the option cuda_home.</source>
        <translation>CUDA ${cuda} が ${windows_cuda} にありません。NVIDIA のツールキットをインストールするか、そのフォルダーをオプション cuda_home で指定してください。</translation>
    </message>
    <message>
        <source>Add the toolset that the error names with the Visual Studio Installer, and try again.</source>
        <translation>エラーに示されたツールセットを Visual Studio インストーラーで追加して、もう一度試してください。</translation>
    </message>
    <message>
        <source>Install Visual Studio&apos;s Build Tools with the toolset that the error names, and try again.</source>
        <translation>Visual Studio の Build Tools を、エラーに示されたツールセットとともにインストールして、もう一度試してください。</translation>
    </message>
    <message>
        <source>It leaves out torch.distributed&apos;s back ends, oneDNN, MAGMA, quantised CPU inference and Ampere&apos;s kernels. Kepler cannot run torch.compile or half-precision matrix products.</source>
        <translation>torch.distributed のバックエンド、oneDNN、MAGMA、CPU での量子化推論、Ampere 用のカーネルは含まれません。Kepler では torch.compile と半精度の行列積は使えません。</translation>
    </message>
    <message>
        <source>Download nvcc 11.8 from Debian 12</source>
        <translation>Debian 12 から nvcc 11.8 をダウンロードする</translation>
    </message>
    <message>
        <source>Install CUDA&apos;s libraries from conda-forge</source>
        <translation>CUDA のライブラリを conda-forge からインストール</translation>
    </message>
    <message>
        <source>Download the headers of cuDNN&apos;s front end</source>
        <translation>cuDNN フロントエンドのヘッダーをダウンロードする</translation>
    </message>
    <message>
        <source>Unpack torchaudio ${companion.torchaudio}</source>
        <translation>torchaudio ${companion.torchaudio} を展開する</translation>
    </message>
    <message>
        <source>Files are compiled in batches, and these headers have no guard against being read twice.</source>
        <translation>ファイルをまとめてコンパイルしますが、これらのヘッダーには二重読み込みを防ぐガードがありません。</translation>
    </message>
    <message>
        <source>Operators are registered once, at import, and Clang spends half of a generated file&apos;s time on optimising that.</source>
        <translation>演算子の登録はインポート時に一度だけ行われますが、Clang は生成ファイルのコンパイル時間の半分をその最適化に費やします。</translation>
    </message>
    <message>
        <source>Programs import torch.distributed even for one card. This keeps its core, and leaves out RPC, the debugging server and the kernels for several cards.</source>
        <translation>カードが 1 枚でも、プログラムは torch.distributed をインポートします。その中核を残し、RPC、デバッグ用サーバー、複数カード用のカーネルを除きます。</translation>
    </message>
    <message>
        <source>Kernels for tensors of mixed types hold four copies of a switch over every type, and are most of the code. One copy runs as fast.</source>
        <translation>型の異なるテンソル用のカーネルは、すべての型に対する switch を 4 つ複製して持ち、コードの大半を占めます。1 つでも速さは変わりません。</translation>
    </message>
    <message>
        <source>Every kernel for strided tensors unrolls this loop 25 times. Tensors with more than 6 dimensions that cannot be merged are rare.</source>
        <translation>ストライド付きテンソル用のカーネルは、どれもこのループを 25 回展開します。結合できない次元が 6 を超えるテンソルはまれです。</translation>
    </message>
    <message>
        <source>Files packed from Debian&apos;s, PyPI&apos;s and conda-forge&apos;s packages stood in for NVIDIA&apos;s installer, the cuDNN archive and PyTorch&apos;s release archive.</source>
        <translation>NVIDIA のインストーラー、cuDNN のアーカイブ、PyTorch のリリースアーカイブの代わりに、Debian、PyPI、conda-forge のパッケージから作ったファイルを使いました。</translation>
    </message>
    <message>
        <source>On the card, nonzero_static of an empty tensor divides by zero and kills the process.</source>
        <translation>カード上では、空のテンソルに対する nonzero_static がゼロ除算を起こし、プロセスが異常終了します。</translation>
    </message>
    <message>
        <source>Without MKL, a sparse matrix times a conjugated one is wrong on the CPU, and gives no error.</source>
        <translation>MKL がないと、CPU での疎行列と共役行列の積が、エラーを出さずに誤った値になります。</translation>
    </message>
    <message>
        <source>It has run to its end with PTX added. It trains on the CPU, and has not run on such a card.</source>
        <translation>PTX を加えた構成で最後まで実行済みです。CPU では学習できますが、この種類のカードでは未実行です。</translation>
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
    <message>
        <source>Another disk or folder is mounted at %1. Unmount it, and try again.</source>
        <translation>%1 に別のディスクかフォルダーがマウントされています。アンマウントしてやり直してください。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 をロックできません: %2</translation>
    </message>
    <message>
        <source>this bundle rests on the row “%1”, which is not among the built-in ones.</source>
        <translation>このバンドルは組み合わせ「%1」を前提にしていますが、組み込みの中にありません。</translation>
    </message>
    <message>
        <source>“%1” is not a requirement such as numpy&lt;2.</source>
        <translation>「%1」は numpy&lt;2 のような要件ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a date such as 2024-10-29.</source>
        <translation>「%1」は 2024-10-29 のような日付ではありません。</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1.</source>
        <translation>正規表現ではありません: %1。</translation>
    </message>
    <message>
        <source>the recipe takes no parameter “%1”.</source>
        <translation>レシピにパラメーター「%1」はありません。</translation>
    </message>
    <message>
        <source>no recipe reads “%1”.</source>
        <translation>「%1」を読むレシピはありません。</translation>
    </message>
    <message>
        <source>the recipe has no option “%1”.</source>
        <translation>レシピにオプション「%1」はありません。</translation>
    </message>
    <message>
        <source>This computer is set to use its integrated graphics alone, so the NVIDIA card is switched off.</source>
        <translation>このコンピューターは内蔵グラフィックスだけを使う設定のため、NVIDIA のカードが無効になっています。</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not start CUDA (error 999), as happens after sleep. Run “sudo rmmod nvidia_uvm &amp;&amp; sudo modprobe nvidia_uvm”, or restart the computer.</source>
        <translation>NVIDIA のドライバーが CUDA を起動できませんでした（エラー 999）。スリープの後によく起きます。「sudo rmmod nvidia_uvm &amp;&amp; sudo modprobe nvidia_uvm」を実行するか、再起動してください。</translation>
    </message>
    <message>
        <source>CUDA needs the device /dev/nvidia-uvm, which is missing; nvidia-smi works without it. Run “sudo nvidia-modprobe -u -c=0”. For a container, run that on the host, and then start the container again.</source>
        <translation>CUDA に必要なデバイス /dev/nvidia-uvm がありません（nvidia-smi はなくても動きます）。「sudo nvidia-modprobe -u -c=0」を実行してください。コンテナーの場合はホストで実行してから、コンテナーを起動し直します。</translation>
    </message>
    <message>
        <source>This is WSL 1, which cannot reach a card. In Windows, run “wsl --set-version NAME 2” with the name that “wsl --list” gives.</source>
        <translation>これは WSL 1 で、カードを使えません。Windows で「wsl --list」に出る名前を使い、「wsl --set-version NAME 2」を実行してください。</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL, where it hides the driver of Windows. Remove its packages, then run “wsl --shutdown” in Windows.</source>
        <translation>WSL の中に Linux 用の NVIDIA ドライバーが入っていて、Windows のドライバーを隠しています。そのパッケージを削除し、Windows で「wsl --shutdown」を実行してください。</translation>
    </message>
    <message>
        <source>WSL sees no NVIDIA card. Install or update the driver in Windows, then run “wsl --update” and “wsl --shutdown” there. Install no Linux driver inside WSL.</source>
        <translation>WSL から NVIDIA のカードが見えません。Windows でドライバーを入れるか更新し、「wsl --update」と「wsl --shutdown」を実行してください。WSL の中には Linux 用ドライバーを入れないでください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but it finds no card. A laptop hides its NVIDIA GPU in the “integrated” or “eco” graphics mode: choose “hybrid” in its graphics settings or its firmware, and restart.</source>
        <translation>NVIDIA のドライバーは入っていますが、カードが見つかりません。ノート PC は「integrated」や「eco」モードで NVIDIA の GPU を隠します。グラフィックス設定かファームウェアで「hybrid」を選び、再起動してください。</translation>
    </message>
    <message>
        <source>The log is empty, so it says nothing of how the work went.</source>
        <translation>ログが空なので、作業の結果は分かりません。</translation>
    </message>
    <message>
        <source>Errors go to another stream: save them too, as in “COMMAND &gt; log.txt 2&gt;&amp;1”.</source>
        <translation>エラーは別のストリームに出ます。「COMMAND &gt; log.txt 2&gt;&amp;1」のようにして一緒に保存してください。</translation>
    </message>
    <message>
        <source>Search the web for the error&apos;s line. To rule out the card, its driver and the framework, run “rekindle-cli doctor”. To ask for help, attach the bug report to an issue.</source>
        <translation>エラーの行をウェブで検索してください。カード、ドライバー、フレームワークの問題かどうかは「rekindle-cli doctor」で分かります。質問するときは、バグレポートを issue に添付してください。</translation>
    </message>
    <message>
        <source>a sign needs a text that the line holds</source>
        <translation>sign には、行に含まれる文字列が必要です</translation>
    </message>
    <message>
        <source>“none” is kept for logs with no error</source>
        <translation>「none」はエラーのないログ用に予約されています</translation>
    </message>
    <message>
        <source>a rule needs signs, warnings or hints</source>
        <translation>ルールには signs、warnings、hints のいずれかが必要です</translation>
    </message>
    <message>
        <source>the archive holds no file</source>
        <translation>アーカイブにファイルがありません</translation>
    </message>
    <message>
        <source>the archive holds several files, so unpack it and give the log itself</source>
        <translation>アーカイブに複数のファイルがあります。展開してログそのものを指定してください</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>テキストファイルではありません</translation>
    </message>
    <message>
        <source>it holds nothing but zeros</source>
        <translation>中身がすべてゼロです</translation>
    </message>
    <message>
        <source>On this computer: %1</source>
        <translation>このコンピューターでは: %1</translation>
    </message>
    <message>
        <source>Rekindle has no other row that uses this computer&apos;s card; “matrix --all” says why.</source>
        <translation>このコンピューターのカードを使える組み合わせは、ほかにありません。理由は「matrix --all」で分かります。</translation>
    </message>
    <message>
        <source>For the %1, Rekindle can build %2 (the row %3). Run “%4”.</source>
        <translation>%1 用には、Rekindle で %2 をビルドできます（組み合わせ %3）。「%4」を実行してください。</translation>
    </message>
    <message>
        <source>For the %1, %2 is ready-made (the row %3). Run “%4”.</source>
        <translation>%1 用には、ビルド済みの %2 があります（組み合わせ %3）。「%4」を実行してください。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>「%1」はパッケージの名前ではありません。</translation>
    </message>
    <message>
        <source>The last release that is known to pass its trial</source>
        <translation>試運転に通ることが分かっている最後のリリース</translation>
    </message>
    <message>
        <source>%1 asks for %2. This workspace&apos;s own %3 stays.</source>
        <translation>%1 は %2 を求めていますが、このワークスペースの %3 をそのまま使います。</translation>
    </message>
    <message>
        <source>Named in %1</source>
        <translation>%1 で指定</translation>
    </message>
    <message>
        <source>As it was named</source>
        <translation>指定のとおり</translation>
    </message>
    <message>
        <source>The newest release that fits this environment</source>
        <translation>この環境に合う最新のリリース</translation>
    </message>
    <message>
        <source>The newest release that works with %1</source>
        <translation>%1 で動く最新のリリース</translation>
    </message>
    <message>
        <source>%1 does not work with %2, whose limit is %3.</source>
        <translation>%1 は %2 では動きません。上限は %3 です。</translation>
    </message>
    <message>
        <source>The newest release from before %1, since a later one fails with %2</source>
        <translation>%1 より前の最新のリリース（それ以降は %2 で失敗するため）</translation>
    </message>
    <message>
        <source>%1 does not import with %2: %3</source>
        <translation>%1 は %2 で import できません: %3</translation>
    </message>
    <message>
        <source>%1 fails its trial with %2: %3</source>
        <translation>%1 は %2 での試運転に失敗します: %3</translation>
    </message>
    <message>
        <source>Trying older releases.</source>
        <translation>古いリリースを試します。</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Another package needs it</source>
        <translation>ほかのパッケージに必要</translation>
    </message>
    <message>
        <source>Name a package, or a requirements file.</source>
        <translation>パッケージか requirements ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The framework in this workspace is damaged. Mend it first: %1</source>
        <translation>このワークスペースのフレームワークは壊れています。先に修復してください: %1</translation>
    </message>
    <message>
        <source>%1 was left out, since it is built for one release of the framework.</source>
        <translation>%1 はフレームワークの特定のリリース用にビルドされているため、除きました。</translation>
    </message>
    <message>
        <source>%1 was left out, since it came from %2. Add it from there.</source>
        <translation>%1 は %2 から入れたものなので除きました。そこから追加してください。</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 は除きました: %2</translation>
    </message>
    <message>
        <source>The program is %1. Copy it, and change it as you like.</source>
        <translation>プログラムは %1 にあります。コピーして自由に変更してください。</translation>
    </message>
    <message>
        <source>No framework can use a card in this computer as it is.</source>
        <translation>今のままでは、このコンピューターのカードを使えるフレームワークはありません。</translation>
    </message>
    <message>
        <source>The card can do the work, with %1.</source>
        <translation>%1 なら、カードで計算できます。</translation>
    </message>
    <message>
        <source>This workspace&apos;s %1 %2 is gone.</source>
        <translation>このワークスペースの %1 %2 がなくなっています。</translation>
    </message>
    <message>
        <source>%1 %2 does not belong in this workspace.</source>
        <translation>%1 %2 はこのワークスペースのものではありません。</translation>
    </message>
    <message>
        <source>%1 is gone, or is not the file that the job installed.</source>
        <translation>%1 がないか、ジョブがインストールしたファイルと違います。</translation>
    </message>
    <message>
        <source>A change to this environment broke off. Its old files are kept.</source>
        <translation>この環境の変更が途中で止まりました。元のファイルは残してあります。</translation>
    </message>
    <message>
        <source>%1 is past the limit %2, so it may fail.</source>
        <translation>%1 は上限 %2 を超えているため、失敗するかもしれません。</translation>
    </message>
    <message>
        <source>No card was found to judge %1 by.</source>
        <translation>%1 の判定に使うカードが見つかりません。</translation>
    </message>
    <message>
        <source>This Python has no framework to use the card with.</source>
        <translation>この Python には、カードを使うためのフレームワークがありません。</translation>
    </message>
    <message>
        <source>This %1 will not use the card.</source>
        <translation>この %1 はカードを使えません。</translation>
    </message>
    <message>
        <source>This %1 runs on the card.</source>
        <translation>この %1 はカードで動きます。</translation>
    </message>
    <message>
        <source>This %1 has code for the card. It was not run on it.</source>
        <translation>この %1 にはカード用のコードがあります。カードでは実行していません。</translation>
    </message>
    <message>
        <source>%1 has no framework that Rekindle knows.</source>
        <translation>%1 には Rekindle の知っているフレームワークがありません。</translation>
    </message>
    <message>
        <source>“%1” fails: %2</source>
        <translation>「%1」が失敗します: %2</translation>
    </message>
    <message>
        <source>%1 is not a workspace with a framework. rekindle-cli build makes one.</source>
        <translation>%1 はフレームワークのあるワークスペースではありません。rekindle-cli build で作れます。</translation>
    </message>
    <message>
        <source>The job in %1 has not made its environment yet. Finish it first.</source>
        <translation>%1 のジョブはまだ環境を作っていません。先に完了させてください。</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: %2 を追加</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: %2 を削除</translation>
    </message>
    <message>
        <source>%1 has no pip. Install one into it, as with: uv pip install --python %1 pip</source>
        <translation>%1 には pip がありません。次のようにして入れてください: uv pip install --python %1 pip</translation>
    </message>
    <message>
        <source>%1 leads to a Python that is no longer there, so the environment cannot run.</source>
        <translation>%1 の指す Python がもうないため、この環境は動きません。</translation>
    </message>
    <message>
        <source>%1 holds several environments. Name one of: %2</source>
        <translation>%1 には複数の環境があります。どれかを指定してください: %2</translation>
    </message>
    <message>
        <source>%1 holds no Python environment. Name the environment, or the Python that runs your program.</source>
        <translation>%1 に Python の環境がありません。環境か、プログラムを動かす Python を指定してください。</translation>
    </message>
    <message>
        <source>%1 does not run as a Python 3: %2</source>
        <translation>%1 は Python 3 として動きません: %2</translation>
    </message>
    <message>
        <source>%1 is not a Python. Name the folder that it is in, or its environment.</source>
        <translation>%1 は Python ではありません。それがあるフォルダーか、その環境を指定してください。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>%1 というファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>This card has no arithmetic in float16, so start %1 with %2.</source>
        <translation>このカードは float16 の演算ができないので、%1 は %2 を付けて起動してください。</translation>
    </message>
    <message>
        <source>Another Rekindle is changing %1.</source>
        <translation>別の Rekindle が %1 を変更中です。</translation>
    </message>
    <message>
        <source>%1 holds another job. Choose a new folder for the workspace.</source>
        <translation>%1 には別のジョブがあります。ワークスペースには新しいフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>No framework that fits the card can be put into this Python %1.</source>
        <translation>この Python %1 に入れられるフレームワークで、カードに合うものはありません。</translation>
    </message>
    <message>
        <source>Rekindle does not put another framework into this Python.</source>
        <translation>Rekindle は、この Python には別のフレームワークを入れません。</translation>
    </message>
    <message>
        <source>It stays as it is, and the workspace %1 gets %2 and the same packages.</source>
        <translation>これはそのままにして、ワークスペース %1 に %2 と同じパッケージを入れます。</translation>
    </message>
    <message>
        <source>Taking %1 instead.</source>
        <translation>代わりに %1 を使います。</translation>
    </message>
    <message>
        <source>%1 did not work there either, so the environment is as it was. %2</source>
        <translation>%1 もそこでは動かなかったため、環境は元のままです。%2</translation>
    </message>
    <message>
        <source>To take this back: %1</source>
        <translation>元に戻すには: %1</translation>
    </message>
    <message>
        <source>The old files are in %1. Delete that folder once you no longer need them.</source>
        <translation>元のファイルは %1 にあります。不要になったらそのフォルダーを削除してください。</translation>
    </message>
    <message>
        <source>To run your program with it, first enter: %1
In an editor or a launcher, choose this Python: %2</source>
        <translation>プログラムをこれで動かすには、先に次を入力します: %1
エディターやランチャーでは、この Python を選びます: %2</translation>
    </message>
    <message>
        <source>%1 has no repair to take back.</source>
        <translation>%1 には元に戻す修復がありません。</translation>
    </message>
    <message>
        <source>Another framework would not mend that.</source>
        <translation>フレームワークを替えても、それは直りません。</translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>修復するものはありません。</translation>
    </message>
    <message>
        <source>No row that uses the card can be had from the allowed sources.</source>
        <translation>許可された入手元には、カードを使える組み合わせがありません。</translation>
    </message>
    <message>
        <source>%1 goes into %2, with the libraries that it needs. The other packages stay, and the change can be taken back.</source>
        <translation>%1 を必要なライブラリと一緒に %2 に入れます。ほかのパッケージはそのままで、変更は元に戻せます。</translation>
    </message>
    <message>
        <source>If it cannot be fetched, %1 is taken.</source>
        <translation>取得できない場合は %1 を使います。</translation>
    </message>
    <message>
        <source>%1 %2 asks for %3, so it may need another release.</source>
        <translation>%1 %2 は %3 を求めているため、別のリリースが必要かもしれません。</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 が自分自身を読み込んでいます。</translation>
    </message>
    <message>
        <source>Cannot keep or put back %1: %2</source>
        <translation>%1 を保存または復元できません: %2</translation>
    </message>
    <message>
        <source>%1 cannot run on this card. %2</source>
        <translation>%1 はこのカードでは動きません。%2</translation>
    </message>
    <message>
        <source>%1 can use only the CPU here. %2</source>
        <translation>%1 はここでは CPU しか使えません。%2</translation>
    </message>
    <message>
        <source>The environment of %1 is made anew, and then gets your packages again.</source>
        <translation>%1 の環境を作り直し、あなたのパッケージを入れ直します。</translation>
    </message>
    <message>
        <source>%1 gets its own %2 back. The other packages stay.</source>
        <translation>%1 に本来の %2 を戻します。ほかのパッケージはそのままです。</translation>
    </message>
    <message>
        <source>The log is %1</source>
        <translation>ログは %1 です</translation>
    </message>
    <message>
        <source>the parameter “%1” needs a value.</source>
        <translation>パラメーター「%1」には値が必要です。</translation>
    </message>
    <message>
        <source>it would break the row %1: %2</source>
        <translation>組み合わせ %1 が壊れてしまいます: %2</translation>
    </message>
    <message>
        <source>the switch on “%1” has no case for “%2”.</source>
        <translation>「%1」の switch に「%2」の場合がありません。</translation>
    </message>
    <message>
        <source>The job failed, but its log does not say why.</source>
        <translation>ジョブは失敗しましたが、ログからは理由が分かりません。</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not work</source>
        <translation>NVIDIA のドライバーが動いていません</translation>
    </message>
    <message>
        <source>The card needs another driver</source>
        <translation>このカードには別のドライバーが必要です</translation>
    </message>
    <message>
        <source>The NVIDIA driver is missing</source>
        <translation>NVIDIA のドライバーがありません</translation>
    </message>
    <message>
        <source>No NVIDIA card was found</source>
        <translation>NVIDIA のカードが見つかりません</translation>
    </message>
    <message>
        <source>Rekindle does not know this card</source>
        <translation>Rekindle の知らないカードです</translation>
    </message>
    <message>
        <source>The card is switched off</source>
        <translation>カードが無効になっています</translation>
    </message>
    <message>
        <source>Secure Boot keeps the driver out</source>
        <translation>セキュアブートがドライバーを止めています</translation>
    </message>
    <message>
        <source>WSL 1 cannot reach the card</source>
        <translation>WSL 1 ではカードを使えません</translation>
    </message>
    <message>
        <source>The card is too old</source>
        <translation>カードが古すぎます</translation>
    </message>
    <message>
        <source>The %1 is too old for %2: no version of cuDNN ever ran on it. They can still use the CPU, which is probably faster than this card.</source>
        <translation>%1 は %2 には古すぎます。どのバージョンの cuDNN も動きません。CPU でなら使えて、おそらくこのカードより速く動きます。</translation>
    </message>
    <message>
        <source>This system has no CUDA</source>
        <translation>このシステムには CUDA がありません</translation>
    </message>
    <message>
        <source>No driver is known</source>
        <translation>ドライバーが不明です</translation>
    </message>
    <message>
        <source>Rekindle has no way for this card here</source>
        <translation>ここでこのカードを使う方法はありません</translation>
    </message>
    <message>
        <source>Rekindle cannot set up that release for the %1 on this computer.</source>
        <translation>このコンピューターでは、%1 用にそのリリースを用意できません。</translation>
    </message>
    <message>
        <source>Rekindle cannot set up any release for the %1 on this computer.</source>
        <translation>このコンピューターでは、%1 用にどのリリースも用意できません。</translation>
    </message>
    <message>
        <source>The driver is what stands in the way. With driver %1, the %2 can run %3.</source>
        <translation>妨げになっているのはドライバーです。ドライバー %1 なら、%2 で %3 が動きます。</translation>
    </message>
    <message>
        <source>With driver %1, the %2 could run %3.</source>
        <translation>ドライバー %1 なら、%2 で %3 を動かせます。</translation>
    </message>
    <message>
        <source>A newer driver would open the card</source>
        <translation>新しいドライバーならカードを使えます</translation>
    </message>
    <message>
        <source>A newer driver would allow more</source>
        <translation>新しいドライバーなら選択肢が増えます</translation>
    </message>
    <message>
        <source>The card has too little memory</source>
        <translation>カードのメモリが足りません</translation>
    </message>
    <message>
        <source>The CPU will serve you better.</source>
        <translation>CPU のほうが役に立ちます。</translation>
    </message>
    <message>
        <source>The %1 is left out</source>
        <translation>%1 は対象外です</translation>
    </message>
    <message>
        <source>The plans are for the %1.</source>
        <translation>%1 向けに計画しています。</translation>
    </message>
    <message>
        <source>To plan for it instead, pick it under “Plan for” in the wizard, or with the option “%1=%2”.</source>
        <translation>そちら向けにするには、ウィザードの「対象のカード」かオプション「%1=%2」で選んでください。</translation>
    </message>
    <message>
        <source>No driver serves both cards.</source>
        <translation>両方のカードに対応するドライバーはありません。</translation>
    </message>
    <message>
        <source>That driver serves both cards.</source>
        <translation>そのドライバーは両方のカードに対応します。</translation>
    </message>
    <message>
        <source>%1 is not made for %2.</source>
        <translation>%1 は %2 用ではありません。</translation>
    </message>
    <message>
        <source>No release of %1 passed its trial with %2.</source>
        <translation>%2 での試運転に通った %1 のリリースはありません。</translation>
    </message>
    <message>
        <source>Rekindle does not know %1, and cannot tell what it needs.</source>
        <translation>Rekindle は %1 を知らないため、何が必要か判断できません。</translation>
    </message>
    <message>
        <source>%1 is newer than any release that Rekindle knows. It is taken to need at least what %2 does, and may need more.</source>
        <translation>%1 は Rekindle の知るどのリリースよりも新しいものです。少なくとも %2 と同じものが必要とみなしますが、それ以上かもしれません。</translation>
    </message>
    <message>
        <source>NVIDIA driver %1 is the last that supports this card.</source>
        <translation>このカードに対応する最後の NVIDIA ドライバーは %1 です。</translation>
    </message>
    <message>
        <source>This card needs NVIDIA driver %1 or newer.</source>
        <translation>このカードには NVIDIA ドライバー %1 以降が必要です。</translation>
    </message>
    <message>
        <source>Rekindle cannot install CUDA %1. Name an installed toolkit with the option “%2”.</source>
        <translation>Rekindle は CUDA %1 をインストールできません。導入済みの Toolkit をオプション「%2」で指定してください。</translation>
    </message>
    <message>
        <source>Extensions for a release before %1 can be built on Windows only.</source>
        <translation>%1 より前のリリース用の拡張は、Windows でのみビルドできます。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Best proven</source>
        <translation>実績が最多</translation>
    </message>
    <message>
        <source>Quickest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Compiled for your card</source>
        <translation>カード専用にコンパイル</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>ビルド済み</translation>
    </message>
    <message>
        <source>Another framework</source>
        <translation>別のフレームワーク</translation>
    </message>
    <message>
        <source>A newer release, but it has to be compiled.</source>
        <translation>より新しいリリースですが、コンパイルが必要です。</translation>
    </message>
    <message>
        <source>A newer release, but less is known of how it goes.</source>
        <translation>より新しいリリースですが、実績は少なめです。</translation>
    </message>
    <message>
        <source>An older release, but it has been tested further.</source>
        <translation>古いリリースですが、より確かめられています。</translation>
    </message>
    <message>
        <source>It has been tested further.</source>
        <translation>より確かめられています。</translation>
    </message>
    <message>
        <source>It takes less than half the time to set up.</source>
        <translation>半分以下の時間で用意できます。</translation>
    </message>
    <message>
        <source>For programs that are written for %1.</source>
        <translation>%1 用に書かれたプログラム向けです。</translation>
    </message>
    <message>
        <source>It is compiled on this computer.</source>
        <translation>このコンピューターでコンパイルします。</translation>
    </message>
    <message>
        <source>Ready-made: nothing has to be compiled.</source>
        <translation>ビルド済みで、コンパイルは不要です。</translation>
    </message>
    <message>
        <source>Tested here, but not on your card</source>
        <translation>テスト済み（このカードでは未確認）</translation>
    </message>
    <message>
        <source>Tested here</source>
        <translation>テスト済み</translation>
    </message>
    <message>
        <source>Others report that it works</source>
        <translation>動いたという報告あり</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>%1 is for an NVIDIA card, and none was found. Give a machine file, or the option “%2” or “%3”.</source>
        <translation>%1 は NVIDIA のカード用ですが、カードが見つかりません。マシンファイルか、オプション「%2」または「%3」を指定してください。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or newer.</source>
        <translation>CUDA %1 にはドライバー %2 以降が必要です。</translation>
    </message>
    <message>
        <source>%1 can use a card on %2 only, and not on %3.</source>
        <translation>%1 がカードを使えるのは %2 だけで、%3 では使えません。</translation>
    </message>
    <message>
        <source>Tested here, but not on your card: this recipe was run to the end, and what it made was checked.</source>
        <translation>テスト済み（このカードでは未確認）: このレシピを最後まで実行し、できたものを点検しました。</translation>
    </message>
    <message>
        <source>Others report that it works, but this recipe has not been run.</source>
        <translation>動いたという報告はありますが、このレシピは実行していません。</translation>
    </message>
    <message>
        <source>Not tested: the rules allow it, but this recipe has not been run for your card and options.</source>
        <translation>未テスト: 規則上は可能ですが、このカードとオプションではレシピを実行していません。</translation>
    </message>
    <message>
        <source>The %1 is left out.</source>
        <translation>%1 は対象外です。</translation>
    </message>
    <message>
        <source>It needs %1 MiB of video memory, and the %2 has %3 MiB.</source>
        <translation>ビデオメモリが %1 MiB 必要ですが、%2 には %3 MiB しかありません。</translation>
    </message>
    <message>
        <source>It takes about %1 MiB of video memory just to start, and the %2 has %3 MiB, so little or nothing is left to work with.</source>
        <translation>起動だけでビデオメモリを約 %1 MiB 使いますが、%2 には %3 MiB しかないため、作業に使える分がほとんど残りません。</translation>
    </message>
    <message>
        <source>The disk of %1 is full: %2.</source>
        <translation>%1 のディスクがいっぱいです: %2。</translation>
    </message>
    <message>
        <source>Rekindle could not keep this computer awake. If it goes to sleep by itself, the job waits until you wake it.</source>
        <translation>このコンピューターのスリープを止められませんでした。スリープに入ると、復帰するまでジョブは待機します。</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 has no code for %2 in %3 of its %4 parts, and their PTX is too new for a driver that knows CUDA %5.</source>
        <translation>%1 は %4 個中 %3 個の部分に %2 用のコードがなく、その PTX は CUDA %5 対応のドライバーには新しすぎます。</translation>
    </message>
    <message>
        <source>%1 has no code for %2 in %3 of its %4 parts; it was built for %5.</source>
        <translation>%1 は %4 個中 %3 個の部分に %2 用のコードがありません。%5 向けにビルドされています。</translation>
    </message>
    <message>
        <source>The framework in %1 has no GPU code, so it uses the CPU alone.</source>
        <translation>%1 のフレームワークには GPU コードがないため、CPU しか使いません。</translation>
    </message>
    <message>
        <source>Waiting for another Rekindle (process %1), which is fetching %2</source>
        <translation>%2 を取得中の別の Rekindle（プロセス %1）を待っています</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロード中</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 を確認中</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 をコピー中</translation>
    </message>
    <message>
        <source>Waiting to try again: %1</source>
        <translation>再試行を待っています: %1</translation>
    </message>
    <message>
        <source>Reading the list of packages</source>
        <translation>パッケージ一覧を読み込み中</translation>
    </message>
    <message>
        <source>%1 is damaged, so the patches cannot be applied again. Delete %2, and run the job again.</source>
        <translation>%1 が壊れているため、パッチを当て直せません。%2 を削除して、ジョブをもう一度実行してください。</translation>
    </message>
    <message>
        <source>Linking %1</source>
        <translation>%1 を配置中</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 を展開中</translation>
    </message>
    <message>
        <source>Looking for packages</source>
        <translation>パッケージを検索中</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>%1 を確認中</translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation>パッケージをインストール中</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>ダウンロード中</translation>
    </message>
    <message>
        <source>A job is using the caches in %1. Let it end, or cancel it.</source>
        <translation>%1 のキャッシュをジョブが使用中です。終わるのを待つか、中止してください。</translation>
    </message>
    <message>
        <source>The workspace was made at %1, and what is in it holds that path. To keep the work, move it back, or make that path a link to it.</source>
        <translation>このワークスペースは %1 で作られ、中身がそのパスを覚えています。成果を残すには、元の場所に戻すか、そのパスをここへのリンクにしてください。</translation>
    </message>
    <message>
        <source>The workspace holds %1, and this job is %2.</source>
        <translation>ワークスペースにあるのは %1 で、このジョブは %2 です。</translation>
    </message>
    <message>
        <source>It was made for compute capability %1, and this computer has %2.</source>
        <translation>Compute Capability %1 向けに作られましたが、このコンピューターは %2 です。</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>The option “%1” was %2, and is now %3.</source>
        <translation>オプション「%1」が %2 から %3 に変わりました。</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 が %2 から %3 に変わりました。</translation>
    </message>
    <message>
        <source>The step “%1” has changed.</source>
        <translation>ステップ「%1」が変わりました。</translation>
    </message>
    <message>
        <source>The step “%1” now checks for other things.</source>
        <translation>ステップ「%1」の確認内容が変わりました。</translation>
    </message>
    <message>
        <source>What the step “%1” made is gone.</source>
        <translation>ステップ「%1」が作ったものがなくなっています。</translation>
    </message>
    <message>
        <source>The step “%1” has to run first.</source>
        <translation>先にステップ「%1」を実行する必要があります。</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing is known to be done.</source>
        <translation>%1 が壊れているため、何が済んでいるか分かりません。</translation>
    </message>
    <message>
        <source>An earlier release of Rekindle finished this workspace, and it stays as it is. The recipe is newer now; rebuilding by it would replace the environment and any compile.</source>
        <translation>このワークスペースは以前の Rekindle で完成したもので、そのまま使えます。今はレシピが新しくなっており、作り直すと環境とコンパイル結果が置き換わります。</translation>
    </message>
    <message>
        <source>So this work would be thrown away and done again: %1.</source>
        <translation>そのため、次の作業を捨ててやり直すことになります: %1。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 はフォルダーではなくファイルです。</translation>
    </message>
    <message>
        <source>%1 lies in %2, which Rekindle may delete. Choose another folder.</source>
        <translation>%1 は、Rekindle が削除することのある %2 の中にあります。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not Rekindle&apos;s part of the folder, so it is left as it is.</source>
        <translation>%1 はフォルダーのうち Rekindle の部分ではないため、そのままにします。</translation>
    </message>
    <message>
        <source>Rekindle did not make %1, and a job would overwrite it. Move it away, or delete it.</source>
        <translation>%1 は Rekindle が作ったものではなく、ジョブが上書きしてしまいます。移動するか削除してください。</translation>
    </message>
    <message>
        <source>Delete that file and run the job again: what is done stays done.</source>
        <translation>そのファイルを削除して、ジョブをもう一度実行してください。済んだ作業はそのまま残ります。</translation>
    </message>
    <message>
        <source>The disk of %1 cannot hold symbolic links, as FAT and exFAT cannot. Choose a folder on another disk.</source>
        <translation>%1 のディスクは、FAT や exFAT のようにシンボリックリンクを置けません。別のディスクのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is on a disk that is mounted with “noexec”, so no program in it can run. Choose a folder on another disk.</source>
        <translation>%1 は「noexec」でマウントされたディスクにあるため、中のプログラムを実行できません。別のディスクのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Another package lacks something that it needs. %1</source>
        <translation>ほかのパッケージに必要なものが足りません。%1</translation>
    </message>
    <message>
        <source>It can set up %1 (the row %2).</source>
        <translation>%1（組み合わせ %2）なら用意できます。</translation>
    </message>
    <message>
        <source>Only a %1 that was built with this very %2 works, and this choice has none. Take one that has it among its companions.</source>
        <translation>この %2 と一緒にビルドされた %1 しか動きませんが、この選択には含まれません。それを含むものを選んでください。</translation>
    </message>
    <message>
        <source>%1 was damaged while the job ran. Run the job again.</source>
        <translation>ジョブの実行中に %1 が壊れました。ジョブをもう一度実行してください。</translation>
    </message>
    <message>
        <source>%1 names no package.</source>
        <translation>%1 にはパッケージが書かれていません。</translation>
    </message>
    <message>
        <source>This environment needs a repair.</source>
        <translation>この環境には修復が必要です。</translation>
    </message>
    <message>
        <source>It had only the packages on this computer, since the source “packages” is not among the allowed ones.</source>
        <translation>入手元「packages」が許可された入手元に含まれていないため、このコンピューターにあるパッケージしか使えませんでした。</translation>
    </message>
    <message>
        <source>This row needs driver %1 or newer, and this one is %2.</source>
        <translation>この組み合わせにはドライバー %1 以降が必要ですが、現在は %2 です。</translation>
    </message>
    <message>
        <source>A ready-made package&apos;s code is rewritten for your card, so nothing has to be compiled.</source>
        <translation>ビルド済みのパッケージのコードをお使いのカード向けに書き換えるので、コンパイルは不要です。</translation>
    </message>
    <message>
        <source>No NVIDIA driver with CUDA is installed (%1 was not found).</source>
        <translation>CUDA に対応した NVIDIA のドライバーが入っていません（%1 がありません）。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed (%1 was not found), and no NVIDIA card shows on the PCI bus.</source>
        <translation>NVIDIA のドライバーが入っておらず（%1 がありません）、PCI バスにも NVIDIA のカードが見当たりません。</translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it. Choose one of at most %2 letters.</source>
        <translation>パス %1 は、中に入るファイルには長すぎます。%2 文字以内のものを選んでください。</translation>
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
        <source>Paused, with about %1 left</source>
        <translation>一時停止中、残り約 %1</translation>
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
        <source>Earlier jobs</source>
        <translation>以前のジョブ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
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
        <source>Looking for your card…</source>
        <translation>カードを探しています…</translation>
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
        <source>Way to get it</source>
        <translation>入手方法</translation>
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
        <source>Environment:</source>
        <translation>環境変数:</translation>
    </message>
    <message>
        <source>The step&apos;s commands</source>
        <translation>手順のコマンド</translation>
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
        <source>This installs ipykernel into the environment, and writes one file outside Rekindle&apos;s folders, in %1.</source>
        <translation>環境に ipykernel を入れ、Rekindle のフォルダーの外（%1）にファイルを一つ書き込みます。</translation>
    </message>
    <message>
        <source>Add the kernel</source>
        <translation>カーネルを追加</translation>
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
        <source>Only down&amp;load now</source>
        <translation>今はダウンロードだけ(&amp;L)</translation>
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
    <message>
        <source>Examine a program</source>
        <translation>プログラムを診断</translation>
    </message>
    <message>
        <source>Such as ~/ComfyUI or ~/venv</source>
        <translation>例: ~/ComfyUI や ~/venv</translation>
    </message>
    <message>
        <source>Examining changes nothing.</source>
        <translation>診断では何も変更しません。</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>診断しています…</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>変更内容を調べています…</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Accept the licences and repair</source>
        <translation>ライセンスに同意して修復</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>修復しています…</translation>
    </message>
    <message>
        <source>Taking the repair back…</source>
        <translation>修復を元に戻しています…</translation>
    </message>
    <message>
        <source>These changes take the repair back:</source>
        <translation>次の変更で修復を元に戻します:</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>The program&apos;s folder, or its Python environment</source>
        <translation>プログラムのフォルダー、またはその Python 環境</translation>
    </message>
    <message>
        <source>&amp;Examine</source>
        <translation>診断(&amp;E)</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>診断結果</translation>
    </message>
    <message>
        <source>&amp;Repair…</source>
        <translation>修復(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Take the repair back…</source>
        <translation>修復を元に戻す(&amp;T)…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
    <message>
        <source>Resume the job to go on.</source>
        <translation>続けるにはジョブを再開してください。</translation>
    </message>
    <message>
        <source>The page turns by itself at the end.</source>
        <translation>終わると自動で次へ進みます。</translation>
    </message>
    <message>
        <source>Less than a minute left</source>
        <translation>残り 1 分未満</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>残り約 %1</translation>
    </message>
    <message>
        <source>done around %1</source>
        <translation>%1 ごろ完了</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>中止しました</translation>
    </message>
    <message>
        <source>What is finished is kept, and Resume goes on from there.</source>
        <translation>済んだ作業は残っていて、「再開」でその続きから進みます。</translation>
    </message>
    <message>
        <source>Everything is downloaded</source>
        <translation>すべてダウンロードしました</translation>
    </message>
    <message>
        <source>Resume does the rest, now or another day.</source>
        <translation>残りは「再開」で、今でも別の日でも行えます。</translation>
    </message>
    <message>
        <source>The job is finished</source>
        <translation>ジョブが完了しました</translation>
    </message>
    <message>
        <source>The job failed</source>
        <translation>ジョブが失敗しました</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation>何を動かしますか？</translation>
    </message>
    <message>
        <source>All &amp;versions and options</source>
        <translation>すべてのバージョンとオプション(&amp;V)</translation>
    </message>
    <message>
        <source>Plan for:</source>
        <translation>対象のカード:</translation>
    </message>
    <message>
        <source>Choose something that can work on this computer.</source>
        <translation>このコンピューターで動くものを選んでください。</translation>
    </message>
    <message>
        <source>All the cards that fit</source>
        <translation>対応できるすべてのカード</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 は除外しました: %2</translation>
    </message>
    <message>
        <source>Rekindle recommends %1.</source>
        <translation>Rekindle のおすすめは %1 です。</translation>
    </message>
    <message>
        <source>Your choice: %1</source>
        <translation>選択中: %1</translation>
    </message>
    <message>
        <source>This combination cannot work</source>
        <translation>この組み合わせは動きません</translation>
    </message>
    <message>
        <source>Rekindle has nothing for this computer</source>
        <translation>このコンピューター用のものはありません</translation>
    </message>
    <message>
        <source>The report holds the log and your computer&apos;s details, with names and passwords taken out. Save it, and attach it to an issue on the page where you got Rekindle.</source>
        <translation>レポートにはログとコンピューターの情報が入り、名前やパスワードは伏せられます。保存して、Rekindle を入手したページの issue に添付してください。</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>ログ全体</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>If that does not help</source>
        <translation>それでも直らないときは</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>ログを表示(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the &amp;first page</source>
        <translation>最初のページへ(&amp;F)</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 を試す</translation>
    </message>
    <message>
        <source>What is finished is kept, so another try goes on from there.</source>
        <translation>済んだ作業は残っているので、もう一度試すとその続きから進みます。</translation>
    </message>
    <message>
        <source>Does a program that you already have say “no kernel image”?</source>
        <translation>お手持ちのプログラムが「no kernel image」と表示しますか？</translation>
    </message>
    <message>
        <source>Rekindle finds the file at fault, and can give it one that fits.</source>
        <translation>Rekindle が原因のファイルを見つけ、合うものに入れ替えられます。</translation>
    </message>
    <message>
        <source>&amp;Examine a program…</source>
        <translation>プログラムを診断(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Technical details</source>
        <translation>技術的な詳細(&amp;T)</translation>
    </message>
    <message>
        <source>Examine this computer &amp;again</source>
        <translation>このコンピューターを調べ直す(&amp;A)</translation>
    </message>
    <message>
        <source>Empty the &amp;download and compiler caches…</source>
        <translation>ダウンロードとコンパイラーのキャッシュを空にする(&amp;D)…</translation>
    </message>
    <message>
        <source>Choose your card by name, under More.</source>
        <translation>「その他」から名前でカードを選んでください。</translation>
    </message>
    <message>
        <source>This takes a moment, and changes nothing.</source>
        <translation>すぐに終わります。何も変更しません。</translation>
    </message>
    <message>
        <source>This computer could not be examined</source>
        <translation>このコンピューターを調べられませんでした</translation>
    </message>
    <message>
        <source>You can set up %1 now. It will use the card once this is mended.</source>
        <translation>%1 は今すぐ用意できます。この問題が直れば、カードを使うようになります。</translation>
    </message>
    <message>
        <source>Rekindle can still set up %1 for the CPU.</source>
        <translation>CPU 用の %1 なら用意できます。</translation>
    </message>
    <message>
        <source>Your %1 can run %2</source>
        <translation>お使いの %1 で %2 が動きます</translation>
    </message>
    <message>
        <source>Rekindle sets it up in one folder. It needs no root, and changes nothing else.</source>
        <translation>Rekindle は 1 つのフォルダーの中に用意します。root は不要で、ほかには何も変更しません。</translation>
    </message>
    <message>
        <source>No NVIDIA card was found</source>
        <translation>NVIDIA のカードが見つかりません</translation>
    </message>
    <message>
        <source>The card cannot be used</source>
        <translation>このカードは使えません</translation>
    </message>
    <message>
        <source>Finished jobs keep working. The next job downloads and compiles everything anew.</source>
        <translation>完了したジョブはそのまま使えます。次のジョブでは、すべてダウンロードとコンパイルをやり直します。</translation>
    </message>
    <message>
        <source>I &amp;accept these licences</source>
        <translation>ライセンスに同意する(&amp;A)</translation>
    </message>
    <message>
        <source>I &amp;trust its maker</source>
        <translation>作成者を信頼する(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Rebuild it with the newer recipe</source>
        <translation>新しいレシピで作り直す(&amp;R)</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>これから行うこと</translation>
    </message>
    <message>
        <source>Everything goes into one folder</source>
        <translation>すべて 1 つのフォルダーに入ります</translation>
    </message>
    <message>
        <source>&amp;Commands and patches</source>
        <translation>コマンドとパッチ(&amp;C)</translation>
    </message>
    <message>
        <source>Use a file that I &amp;downloaded myself…</source>
        <translation>自分でダウンロードしたファイルを使う(&amp;D)…</translation>
    </message>
    <message>
        <source>It may take from %1 to %2.</source>
        <translation>%1〜%2 ほどかかることがあります。</translation>
    </message>
    <message>
        <source>%1, and %2 to download</source>
        <translation>%1、ダウンロード %2</translation>
    </message>
    <message>
        <source>Then add and try %1</source>
        <translation>最後に %1 を追加して試す</translation>
    </message>
    <message>
        <source>Profiles from outside Rekindle are loaded. Read their commands below.</source>
        <translation>Rekindle の外のプロファイルが読み込まれています。下でそのコマンドを確かめてください。</translation>
    </message>
    <message>
        <source>Choose another folder, or go back.</source>
        <translation>別のフォルダーを選ぶか、戻ってください。</translation>
    </message>
    <message>
        <source>Accept the licences to start.</source>
        <translation>開始するにはライセンスに同意してください。</translation>
    </message>
    <message>
        <source>Say that you trust its maker to start.</source>
        <translation>開始するには、作成者を信頼することを確認してください。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>試してみる(&amp;T)</translation>
    </message>
    <message>
        <source>Check it t&amp;horoughly…</source>
        <translation>詳しく点検(&amp;H)…</translation>
    </message>
    <message>
        <source>Add &amp;programs…</source>
        <translation>プログラムを追加(&amp;P)…</translation>
    </message>
    <message>
        <source>Its files are in %1.</source>
        <translation>ファイルは %1 にあります。</translation>
    </message>
    <message>
        <source>&amp;Checks: %1 passed, %2 skipped, %3 failed</source>
        <translation>点検: 合格 %1、省略 %2、不合格 %3(&amp;C)</translation>
    </message>
    <message>
        <source>Speed on a small network</source>
        <translation>小さなネットワークでの速さ</translation>
    </message>
    <message>
        <source>See it work</source>
        <translation>動くところを見る</translation>
    </message>
    <message>
        <source>“Try it” trains a small network for a few seconds, and says where it ran.</source>
        <translation>「試してみる」は小さなネットワークを数秒間学習させ、どこで動いたかを表示します。</translation>
    </message>
    <message>
        <source>NVIDIA card</source>
        <translation>NVIDIA のカード</translation>
    </message>
    <message>
        <source>Some checks failed</source>
        <translation>点検に不合格があります</translation>
    </message>
    <message>
        <source>A bug report, under More, holds them all.</source>
        <translation>すべての結果は「その他」のバグレポートに入っています。</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 の準備ができました</translation>
    </message>
    <message>
        <source>%1 runs on your %2</source>
        <translation>お使いの %2 で %1 が動いています</translation>
    </message>
    <message>
        <source>%1 is ready, but your %2 has not been tried</source>
        <translation>%1 の準備ができましたが、%2 ではまだ試していません</translation>
    </message>
    <message>
        <source>%1 holds code for that card, but no such card answered on this computer.</source>
        <translation>%1 にはそのカード用のコードがありますが、このコンピューターではそのカードが応答しませんでした。</translation>
    </message>
    <message>
        <source>A small network learns a shape</source>
        <translation>小さなネットワークが形を覚えます</translation>
    </message>
    <message>
        <source>This compares the framework&apos;s operations on the card with the CPU, one by one. It takes many minutes, and you can stop it. The result goes into the bug report.</source>
        <translation>フレームワークの演算を 1 つずつ、カードと CPU で比べます。かなり時間がかかりますが、途中で止められます。結果はバグレポートに入ります。</translation>
    </message>
    <message>
        <source>Checking thoroughly…</source>
        <translation>詳しく点検しています…</translation>
    </message>
    <message>
        <source>This computer is not known yet. Wait a moment, or choose your card by name.</source>
        <translation>このコンピューターのことがまだ分かりません。少し待つか、名前でカードを選んでください。</translation>
    </message>
    <message>
        <source>Timing this computer…</source>
        <translation>速さを測っています…</translation>
    </message>
    <message>
        <source>Very roughly %1</source>
        <translation>ごく大まかに %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>Also sho&amp;w what cannot work, and why</source>
        <translation>動かないものとその理由も表示(&amp;W)</translation>
    </message>
    <message>
        <source>Compiled here (%1)</source>
        <translation>ここでコンパイル（%1）</translation>
    </message>
    <message>
        <source>Ready-made (%1)</source>
        <translation>ビルド済み（%1）</translation>
    </message>
    <message>
        <source>Rekindle has no recipe for this combination.</source>
        <translation>この組み合わせのレシピはありません。</translation>
    </message>
    <message>
        <source>It does not work with this choice</source>
        <translation>この選択では動きません</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…ほか %1 件。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>%1 GB of video memory</source>
        <translation>ビデオメモリ %1 GB</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>導入済み</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found.</source>
        <translation>NVIDIA のドライバーが見つかりません。</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 スレッド</translation>
    </message>
    <message>
        <source>%1 GB of memory</source>
        <translation>メモリ %1 GB</translation>
    </message>
    <message>
        <source>Rekindle sets up another beside it, and leaves this one alone.</source>
        <translation>Rekindle はこれには触れず、別のものを隣に用意します。</translation>
    </message>
    <message>
        <source>Not examined, since you described the computer yourself.</source>
        <translation>コンピューターをご自身で指定したため、調べていません。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Bug report…</source>
        <translation>バグレポート…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>The command to run</source>
        <translation>実行するコマンド</translation>
    </message>
    <message>
        <source>compiled here</source>
        <translation>ここでコンパイル</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>ダウンロード %1</translation>
    </message>
    <message>
        <source>%1 of disk</source>
        <translation>ディスク %1</translation>
    </message>
    <message>
        <source>Download the files</source>
        <translation>ファイルをダウンロード</translation>
    </message>
    <message>
        <source>Prepare the tools and the sources</source>
        <translation>ツールとソースを準備</translation>
    </message>
    <message>
        <source>Try the tools first, so that a fault shows early</source>
        <translation>問題が早く分かるよう、先にツールを試す</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Install it in a Python environment of its own</source>
        <translation>専用の Python 環境にインストール</translation>
    </message>
    <message>
        <source>Check that it fits the card, and works</source>
        <translation>カードに合っていて動くことを確認</translation>
    </message>
    <message>
        <source>Other packages, by their names for pip</source>
        <translation>ほかのパッケージ（pip での名前）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>%1 を追加しています…</translation>
    </message>
    <message>
        <source>The environment is as it was.</source>
        <translation>環境は元のままです。</translation>
    </message>
    <message>
        <source>The line that tries it in a terminal</source>
        <translation>ターミナルで試すためのコマンド</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>妨げあり</translation>
    </message>
    <message>
        <source>The Python interpreter to choose in your editor</source>
        <translation>エディターで選ぶ Python インタープリター</translation>
    </message>
    <message>
        <source>&amp;Open a terminal</source>
        <translation>ターミナルを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Interpreter:</source>
        <translation>インタープリター:</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>ターミナルで</translation>
    </message>
    <message>
        <source>In Jupyter</source>
        <translation>Jupyter で</translation>
    </message>
    <message>
        <source>In an editor</source>
        <translation>エディターで</translation>
    </message>
    <message>
        <source>Jupyter offers the kernel “%1”.</source>
        <translation>Jupyter でカーネル「%1」を選べます。</translation>
    </message>
    <message>
        <source>Your own Jupyter can use it, as one more kernel.</source>
        <translation>お手持ちの Jupyter に、カーネルとして追加できます。</translation>
    </message>
    <message>
        <source>Adding the Jupyter kernel…</source>
        <translation>Jupyter カーネルを追加しています…</translation>
    </message>
    <message>
        <source>Your computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>その他(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Stopping the job…</source>
        <translation>ジョブを止めています…</translation>
    </message>
    <message>
        <source>Rewrite its code for your card</source>
        <translation>コードをお使いのカード向けに書き換える</translation>
    </message>
    <message>
        <source>Rekindle sets it up in one folder, and changes nothing else.</source>
        <translation>Rekindle はひとつのフォルダーに用意し、ほかは何も変更しません。</translation>
    </message>
    <message>
        <source>No Python was found. Rekindle brings its own.</source>
        <translation>Python は見つかりませんでした。Rekindle が用意します。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 を調べています…</translation>
    </message>
    <message>
        <source>Your %1 has no PyTorch or TensorFlow yet.</source>
        <translation>お使いの %1 には、PyTorch も TensorFlow もまだありません。</translation>
    </message>
</context>
</TS>
