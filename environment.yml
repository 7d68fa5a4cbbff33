# What a student needs. `./plyground lab` fetches it once, for all kits that list the same packages.
name: plyground
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava >=1.4,<1.5
  - jupyterlab >=4.4,<5
  - jupyter_client >=8,<9
  - nbformat >=5.10,<6
  - jinja2 >=3.1,<4
  - nh3 >=0.3.7,<0.4
  - beautifulsoup4 >=4.13,<5
  - psutil >=5.9,<8
  - pyyaml >=6,<7
  - python >=3.11,<4
  - jupyterlab_rise >=0.43,<1
  - openjdk >=21,<22
  - maven >=3.9,<4
  - pandoc >=3.12,<3.13
  - typst >=0.14,<0.16
