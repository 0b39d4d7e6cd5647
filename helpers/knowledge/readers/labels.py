"""Whether a table's cell names a value, or is one."""

import re

# A label is one of these words, or ends in one, as "Daily limit" and "报销标准" do.
_ENGLISH = """
    action address age allowance amount answer applicant approver attendees author budget category
    city class code comment company contact cost count country currency customer date day
    deadline definition department description detail duration email employee example extension fee
    field frequency gender grade host hour id item key kind level limit location manager max maximum
    meaning method min minimum month name no note number organiser organizer owner participant
    period phone place position price product purpose quantity question rate rating reason reference
    region remark requirement result role room rule salary score size speaker stage standard status
    step subject supplier task team tel telephone term time title topic total type unit value venue
    version week what when where who year dept ext floor impact likelihood priority qty revenue
    risk seat stock
"""
_CHINESE = """
    时间 日期 地点 地址 姓名 名称 名字 性别 年龄 民族 籍贯 学历 部门 单位 岗位 职位 职务 职级 级别
    等级 电话 手机 分机 邮箱 编号 序号 工号 学号 号码 账号 代码 编码 型号 规格 类别 类型 种类 项目
    事项 主题 议题 标题 内容 说明 备注 描述 含义 定义 术语 问题 答案 金额 价格 单价 费用 预算 标准
    限额 上限 下限 额度 数量 天数 人数 次数 比例 期限 时限 时长 周期 状态 结果 方式 条件 要求 范围
    对象 原因 事由 用途 城市 地区 版本 阶段 步骤 产品 客户 供应商 人员 负责人 申请人 联系人 审批人
    经办人 主持人 主讲人 记录人 年份 月份 合计 开始 结束 工龄 楼层 座位数 会议室 库存 风险
"""
_LABEL = re.compile(
    rf"(?:^(?:\w+ ){{0,2}}(?:{'|'.join(_ENGLISH.split())})s?\.?"
    rf"|^\w+ed by|^\w{{0,6}}(?:{'|'.join(_CHINESE.split())})|^.{{1,30}}[:：])$",
    re.IGNORECASE,
)
_VALUE = re.compile(r"^\W*\d|\w@\w|://|。|\w \w+[.!]$")  # A figure, an address or a sentence.
_DECORATION = re.compile(r"\s*[(（\[][^()（）]*[)）\]]$|[*_-](?!\w)|(?<!\w)[*_]")
_SPACED_CHINESE = re.compile(r"(?<=[\u3400-\u9fff]) ")  # Forms stretch 姓名 into 姓 名.


def is_label(text: str) -> bool:
    plain = _SPACED_CHINESE.sub("", _DECORATION.sub("", text[:80]))
    return bool(_LABEL.search(re.sub(r"[_-]", " ", plain))) and not re.match(r"\d+ ", plain)


def is_value(text: str) -> bool:
    return bool(_VALUE.search(text)) and not is_label(text)


def naming(texts: list[str]) -> float:
    """From 1, if all are labels, to -1, if all are values. Other text counts as 0."""
    votes = [is_label(text) - is_value(text) for text in texts if text]
    return sum(votes) / len(votes) if votes else 0
