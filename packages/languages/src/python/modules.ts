import { words } from "../lines.ts";

/** Packages that are imported under another name than they are installed by. */
export const DISTRIBUTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    attr: "attrs",
    Bio: "biopython",
    bs4: "beautifulsoup4",
    Crypto: "pycryptodome",
    cv2: "opencv-python",
    dateutil: "python-dateutil",
    discord: "discord.py",
    dns: "dnspython",
    docx: "python-docx",
    dotenv: "python-dotenv",
    faiss: "faiss-cpu",
    fitz: "pymupdf",
    git: "GitPython",
    github: "PyGithub",
    "google.protobuf": "protobuf",
    googleapiclient: "google-api-python-client",
    grpc: "grpcio",
    imblearn: "imbalanced-learn",
    jose: "python-jose",
    jwt: "PyJWT",
    magic: "python-magic",
    multipart: "python-multipart",
    MySQLdb: "mysqlclient",
    nacl: "PyNaCl",
    OpenGL: "PyOpenGL",
    OpenSSL: "pyOpenSSL",
    PIL: "pillow",
    pkg_resources: "setuptools",
    pptx: "python-pptx",
    psycopg2: "psycopg2-binary",
    rest_framework: "djangorestframework",
    serial: "pyserial",
    skimage: "scikit-image",
    sklearn: "scikit-learn",
    slugify: "python-slugify",
    telegram: "python-telegram-bot",
    umap: "umap-learn",
    usb: "pyusb",
    websocket: "websocket-client",
    win32api: "pywin32",
    wx: "wxPython",
    yaml: "PyYAML",
    zmq: "pyzmq",
  }),
);

/** Installed under their own names. They are listed so that a slip of one is seen, and none is taken for a slip. */
export const POPULAR = words(`
  aiohttp attrs boto3 celery click django fastapi flask httpx hypothesis jax jinja2 keras lightgbm lxml matplotlib mock
  networkx nltk numba numpy openai openpyxl pandas plotly polars psutil pyarrow pydantic pytest pytz redis regex requests
  rich scipy scrapy seaborn setuptools six spacy sqlalchemy statsmodels sympy tensorflow toml tomli torch torchvision tqdm
  transformers typer ujson urllib3 xgboost`);

export const STANDARD = words(`
  argparse asyncio base64 bisect calendar collections configparser contextlib copy csv dataclasses datetime decimal enum
  fractions functools glob hashlib heapq importlib inspect itertools json logging math multiprocessing operator pathlib
  pickle queue random shutil socket sqlite3 statistics string struct subprocess tempfile textwrap threading time tkinter
  tomllib traceback typing unittest urllib uuid warnings zipfile zoneinfo`);

/** Once part of Python or of its tools. The cure is to change the import. */
export const REMOVED = words(`
  __builtin__ aifc anydbm asynchat asyncore audioop BaseHTTPServer binhex cgi cgitb chunk commands ConfigParser Cookie
  cookielib copy_reg cPickle crypt cStringIO distutils dummy_threading exceptions formatter htmlentitydefs HTMLParser
  httplib imghdr imp lib2to3 mailcap md5 new nntplib parser pipes pkg_resources Queue sets sha SimpleHTTPServer smtpd
  sndhdr SocketServer StringIO sunau symbol telnetlib thread Tkinter urllib2 urlparse UserDict UserList UserString uu
  xdrlib xmlrpclib`);

/** The short names by which libraries call themselves in their messages. */
export const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    mpl: "matplotlib",
    np: "numpy",
    nx: "networkx",
    pd: "pandas",
    plt: "matplotlib.pyplot",
    tf: "tensorflow",
  }),
);

/** The name that most likely installs a module. */
export function distributionOf(module: string): string {
  return DISTRIBUTIONS.get(module) ?? module.replaceAll("_", "-");
}

/** Also Python's own, with names so short or plain that many a real package would pass for a slip of one. */
export const ALSO_STANDARD = words(`
  abc array ast builtins codecs email gettext html http io locale os pkgutil platform re signal ssl sys sysconfig types xml`);
